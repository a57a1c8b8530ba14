import { type Logger, pino } from "pino";

/** JSON lines on standard error, apart from the greeting and its links on standard output. */
export function createLog(): Logger {
  // The log may be a file on the disk that has filled. Lines are lost then, but the shop stays up.
  process.stderr.on("error", () => {});
  return pino(process.stderr);
}
