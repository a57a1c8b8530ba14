import { atom, type WritableAtom } from "nanostores";
import type { Reservation } from "../../core/contract/reservations.ts";
import { bagKey } from "./bag.ts";
import { KEEP_MS } from "./sent-order.ts";
import { readStored, writeStored } from "./storage.ts";

const MOST_KEPT = 5;

export interface PlacedOrder {
  uuid: string;
  placedAt: number;
  /** What the server added when it took the order. */
  warning: string | null;
  /** Version 1 stored none of these three. */
  id?: number;
  cartUuid?: string;
  dueAt?: number;
}

/** The order that a kiosk's shopper has just placed. */
export const $placed: WritableAtom<Reservation | null> = atom(null);

function storageKey(): string {
  return `${bagKey()}-last-order`;
}

/** This browser's recent orders, newest first. */
export function placedOrders(): PlacedOrder[] {
  // Version 1 stored one order, and no list.
  const stored = [readStored<PlacedOrder | PlacedOrder[]>(storageKey()) ?? []].flat();
  return stored.filter(({ placedAt, dueAt = placedAt }) => Date.now() - dueAt < KEEP_MS);
}

export function rememberOrder(
  { id, uuid, slot }: Reservation,
  cartUuid: string,
  warning: string | null,
): void {
  const order: PlacedOrder = {
    id,
    uuid,
    cartUuid,
    warning,
    placedAt: Date.now(),
    dueAt: Date.parse(slot.to),
  };
  const others = placedOrders().filter((it) => it.uuid !== uuid);
  writeStored(storageKey(), [order, ...others].slice(0, MOST_KEPT));
}

/** The newest order whose uuid starts so. */
export function findPlacedOrder(start: string): PlacedOrder | undefined {
  return placedOrders().find(({ uuid }) => uuid.startsWith(start));
}

export function orderOfCart(cartUuid: string | null): PlacedOrder | undefined {
  return placedOrders().find((it) => it.cartUuid === cartUuid);
}
