import { bagKey } from "./bag.ts";
import { readStored, writeStored } from "./storage.ts";

/** Long enough to pick the order up; after that a shared browser should not offer it. */
const KEEP_MS = 3 * 24 * 60 * 60_000;

interface LastOrder {
  uuid: string;
  placedAt: number;
}

export function rememberOrder(uuid: string): void {
  writeStored(`${bagKey()}-last-order`, { uuid, placedAt: Date.now() } satisfies LastOrder);
}

export function lastOrderUuid(): string | null {
  const order = readStored<LastOrder>(`${bagKey()}-last-order`);
  return order && Date.now() - order.placedAt < KEEP_MS ? order.uuid : null;
}
