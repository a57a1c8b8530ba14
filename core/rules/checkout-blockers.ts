import type { ErrorCode } from "../contract/errors.ts";
import type { ReservationMode } from "../model/fulfilment.ts";
import { type Cents, formatMoney, toDollars } from "../model/money.ts";
import type { Store } from "../model/store.ts";
import type { Instant } from "../model/time.ts";
import { t } from "../words/t.ts";
import { kioskClosure, modeClosure } from "./availability.ts";
import type { LimitReport } from "./cart-limits.ts";
import type { DeliveryCheck } from "./delivery.ts";
import { limitMessage } from "./limit-words.ts";
import { pickupMinimum } from "./minimums.ts";
import { modeWord } from "./mode-settings.ts";
import { goneWords, type Shortage, shortageWords } from "./shortage.ts";

export interface Blocker {
  code: ErrorCode;
  message: string;
}

export interface CheckoutState {
  store: Store;
  mode: ReservationMode;
  now: Instant;
  lineCount: number;
  /** The lines that cannot be bought in the count asked for, and how many of each can. */
  unavailable: Shortage[];
  /** After specials, before tax. */
  subtotal: Cents;
  hasSlot: boolean;
  /** Null until the shopper gives an address. */
  delivery: DeliveryCheck | null;
  limits: LimitReport;
}

/** Why this bag cannot be ordered, most pressing first. Drives both the disabled button and the refusal. */
export function checkoutBlockers(state: CheckoutState): Blocker[] {
  return [
    shoppingBlocker,
    bagBlocker,
    limitBlockers,
    scheduleBlocker,
    addressBlocker,
    minimumBlocker,
  ].flatMap((check) => check(state) ?? []);
}

function shoppingBlocker({ store }: CheckoutState): Blocker | null {
  return store.hide_prices ? { code: "shopping_disabled", message: t("Shopping disabled") } : null;
}

function bagBlocker({ store, mode, lineCount, unavailable }: CheckoutState): Blocker | null {
  if (lineCount === 0) return { code: "cart_empty", message: t("Your bag is empty.") };
  if (unavailable.length === 0) return null;
  const gone = [...new Set(unavailable.filter((line) => line.available === 0).map((line) => line.name))];
  const sentences = unavailable
    .filter((line) => line.available > 0)
    .map((line) => shortageWords(store.name, mode, line));
  if (gone.length > 0) sentences.unshift(goneWords(store.name, gone, "unit"));
  return { code: "products_unavailable", message: sentences.join(" ") };
}

function limitBlockers({ store, limits }: CheckoutState): Blocker[] {
  return limits.overReports.map((usage) => ({
    code: "over_limit",
    message: limitMessage(store.name, usage),
  }));
}

function scheduleBlocker({ store, mode, now, hasSlot }: CheckoutState): Blocker | null {
  const closure = mode === "kiosk" ? kioskClosure(store, now) : modeClosure(store, mode, now, hasSlot);
  if (closure?.code !== "store_closed" || store.ordering_paused)
    return closure && { code: closure.code, message: closure.message };
  return {
    code: closure.code,
    message: `${t("You can't proceed to checkout because {store} is closed.", { store: store.name })} ${closure.message}`,
  };
}

function addressBlocker({ store, mode, delivery }: CheckoutState): Blocker | null {
  if (mode !== "delivery" || !store.delivery) return null;
  if (!delivery) return { code: "address_required", message: t("Please enter your address") };
  return delivery.message === null ? null : { code: "cannot_deliver", message: delivery.message };
}

function minimumBlocker({ store, mode, subtotal, delivery }: CheckoutState): Blocker | null {
  // Nobody is turned away at the counter for buying too little.
  if (mode === "kiosk") return null;
  const minimum = mode === "delivery" ? (delivery?.minimum ?? 0) : pickupMinimum(store);
  if (subtotal >= minimum) return null;
  const [amount = "", gap = ""] = [minimum, minimum - subtotal].map((cents) => formatMoney(toDollars(cents)));
  return {
    code: "below_minimum",
    // The total beside this message may be above the minimum, since it holds tax and fees.
    message: t("{store} requires a minimum {mode} purchase of {amount}. Add {gap} more in products.", {
      store: store.name,
      mode: modeWord(store, mode),
      amount,
      gap,
    }),
  };
}
