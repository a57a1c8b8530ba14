export { mount } from "./mount.ts";
export type * from "./types.ts";
