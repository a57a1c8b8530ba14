import { destination, type Logger, pino } from "pino";

const MOST_BYTES_WAITING = 1024 * 1024;

/** JSON lines on standard error, apart from the greeting and its links on standard output. */
export function createLog(): Logger {
  const stream = destination({ dest: 2, sync: true, maxLength: MOST_BYTES_WAITING });
  // The log may be a file on the disk that has filled. Its lines wait for room, and the shop stays up.
  stream.on("error", () => {});
  return pino(stream);
}
