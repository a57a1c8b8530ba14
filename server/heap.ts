import { setFlagsFromString } from "node:v8";

/** On a large machine V8 lets the heap reach four times what is in use before it collects. */
export function limitHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=25");
}
