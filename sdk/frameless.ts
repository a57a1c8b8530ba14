export { openFrame as openFrameless } from "./frame.ts";
