import { LRUCache } from "lru-cache";
import * as v from "valibot";

const MOST_CHARACTERS = 1_000_000;

/**
 * Reads a column of JSON. Checking a record costs far more than fetching it, so the same text gives the
 * same object again, which callers must not change.
 */
export function storedJson<T extends object>(schema: v.GenericSchema<unknown, T>): (text: string) => T {
  const records = new LRUCache<string, T>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: (_, text) => text.length,
    memoMethod: (text) => v.parse(schema, JSON.parse(text)),
  });
  return (text) => records.memo(text);
}
