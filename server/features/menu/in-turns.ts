import { setImmediate } from "node:timers/promises";

const TURN_LENGTH = 500;

/** Lets other requests in while it works through a very large menu. */
export async function forEachInTurns<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let visited = 0;
  for (const item of items) {
    visit(item);
    if (++visited % TURN_LENGTH === 0) await setImmediate();
  }
}
