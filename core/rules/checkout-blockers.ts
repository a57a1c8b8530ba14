import type { ErrorCode } from "../contract/errors.ts";
import type { Instant, ScheduledMode } from "../model/fulfilment.ts";
import { type Cents, formatMoney, toDollars } from "../model/money.ts";
import type { Store } from "../model/store.ts";
import { pickupMinimum } from "./minimums.ts";
import { offeredModes } from "./mode-settings.ts";
import { orderablePeriods } from "./slots.ts";

export interface Blocker {
  code: ErrorCode;
  message: string;
}

export interface CheckoutState {
  store: Store;
  mode: ScheduledMode;
  now: Instant;
  lineCount: number;
  /** Names of the bag's products that cannot be bought in the count asked for. */
  unavailableNames: string[];
  /** After specials, before tax. */
  subtotal: Cents;
  hasSlot: boolean;
}

/** Why this bag cannot be ordered, most pressing first. Drives both the disabled button and the refusal. */
export function checkoutBlockers(state: CheckoutState): Blocker[] {
  return [shoppingBlocker, bagBlocker, scheduleBlocker, minimumBlocker].flatMap(
    (check) => check(state) ?? [],
  );
}

function shoppingBlocker({ store }: CheckoutState): Blocker | null {
  return store.hide_prices ? { code: "shopping_disabled", message: "Shopping disabled" } : null;
}

function bagBlocker({ store, lineCount, unavailableNames }: CheckoutState): Blocker | null {
  if (lineCount === 0) return { code: "cart_empty", message: "Your bag is empty." };
  if (unavailableNames.length === 0) return null;
  const names = `${unavailableNames.join(", ")} ${unavailableNames.length === 1 ? "is" : "are"}`;
  return {
    code: "products_unavailable",
    message: `One or more products in your cart are no longer available. ${names} no longer available at ${store.name}.`,
  };
}

function scheduleBlocker({ store, mode, now, hasSlot }: CheckoutState): Blocker | null {
  if (mode !== "pickup" || !offeredModes(store).includes(mode)) {
    return { code: "mode_unavailable", message: `${store.name} does not take ${mode} orders online.` };
  }
  if (hasSlot) return null;
  return orderablePeriods(store, mode, now).length === 0
    ? { code: "store_closed", message: `You can't proceed to checkout because ${store.name} is closed.` }
    : { code: "no_slots", message: `There are no available ${mode} time slots for ${store.name}.` };
}

function minimumBlocker({ store, subtotal }: CheckoutState): Blocker | null {
  const minimum = pickupMinimum(store);
  if (subtotal >= minimum) return null;
  return {
    code: "below_minimum",
    message: `${store.name} requires a minimum pickup purchase of ${formatMoney(toDollars(minimum))}.`,
  };
}
