import { setImmediate, setTimeout } from "node:timers/promises";

/** One thread serves every shop, so long work runs in slices, and stands aside while an order is placed. */

const SLICE_MS = 2;
/** A checkout may be waiting for a bank, and a rush of them must not stop everything else. */
const LONGEST_WAIT_MS = 100;
const ITEMS_A_LOOK = 16;

const urgent = new Set<Promise<unknown>>();
let sliceStart = 0;

export function goFirst<T>(work: Promise<T>): Promise<T> {
  const ended = work.catch(() => {}).finally(() => urgent.delete(ended));
  urgent.add(ended);
  return work;
}

/** Call it often in long work, but never in a transaction, for which those who go first would wait. */
export async function giveWay(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  await setImmediate();
  if (urgent.size > 0) {
    await Promise.race([Promise.all(urgent), setTimeout(LONGEST_WAIT_MS)]);
    // Their answers leave first.
    await setImmediate();
  }
  sliceStart = performance.now();
}

export async function forEachInTurns<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let visited = 0;
  for (const item of items) {
    visit(item);
    if (++visited % ITEMS_A_LOOK === 0) await giveWay();
  }
}
