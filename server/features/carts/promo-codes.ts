import type { Special } from "../../../core/model/special.ts";
import { isOncePerShopper, matchesCode } from "../../../core/pricing/eligibility.ts";
import { explainRejection } from "../../../core/pricing/reasons.ts";
import type { PricedCart, RejectionReason } from "../../../core/pricing/types.ts";
import { RELEASED_STATUSES } from "../../../core/rules/reservation-status.ts";
import { t } from "../../../core/words/t.ts";
import type { CartRow, Db } from "../../db/tables.ts";

/** One answer for every failure, so that guessing tells nothing about a code that is not live. */
export const notValid = (): string => t("Not Valid");

/** No change to the bag would make a code that fails for one of these work. */
const BEYOND_THE_BAG: readonly RejectionReason[] = [
  "disabled",
  "upcoming",
  "expired",
  "off_schedule",
  "segment",
  "code_used_up",
];

/** Whether the code that a bag was priced with applies, or would with other products or another mode. */
export function isCodeValid({ applied, rejected }: PricedCart, code: string | null): boolean {
  const possible = [...applied, ...rejected.filter(({ reason }) => !BEYOND_THE_BAG.includes(reason))];
  return possible.some(({ special }) => matchesCode(special, code));
}

/** A code that the cart holds was live when it was entered, so its end is no secret. */
export function codeProblem(priced: PricedCart, code: string | null): string | null {
  if (code === null || priced.applied.some(({ special }) => matchesCode(special, code))) return null;
  const reasons = priced.rejected
    .filter(({ special }) => matchesCode(special, code))
    .map(({ reason }) => reason);
  if (reasons.some((reason) => reason !== "code_already_used" && !BEYOND_THE_BAG.includes(reason)))
    return null;
  const told = reasons.find((reason) => reason !== "upcoming" && reason !== "segment");
  return told ? explainRejection(told) : notValid();
}

export function countCodeUses(db: Db, cart: CartRow, specials: Special[]): Promise<Map<number, number>> {
  const limited = specials.filter(
    (special) => special.promo_code_max_number_of_uses !== null && matchesCode(special, cart.promo_code),
  );
  return countUses(db, cart.store_id, limited);
}

/** The once-only specials behind the cart's code that its signed-in owner has had. */
export async function usedByShopper(db: Db, cart: CartRow, specials: Special[]): Promise<number[]> {
  if (cart.user_id === null) return [];
  const onceOnly = specials.filter(
    (special) => isOncePerShopper(special) && matchesCode(special, cart.promo_code),
  );
  return [...(await countUses(db, cart.store_id, onceOnly, cart.user_id)).keys()];
}

/** Orders that hold each special: everyone's, one user's, or those with this email address or phone number. */
export async function countUses(
  db: Db,
  storeId: number,
  specials: Special[],
  shopper?: number | { email: string; phone: string },
  exceptOrderId?: number,
): Promise<Map<number, number>> {
  if (specials.length === 0) return new Map();
  const ids = specials.map((special) => special.id);
  let uses = db
    .selectFrom("reservation_specials")
    .innerJoin("reservations", "reservations.id", "reservation_id")
    .select((row) => ["special_id", row.fn.countAll<number>().as("orders")])
    .where("reservation_specials.store_id", "=", storeId)
    .where("special_id", "in", ids)
    .where("status", "not in", RELEASED_STATUSES)
    .groupBy("special_id");
  if (exceptOrderId) uses = uses.where("reservation_id", "!=", exceptOrderId);
  if (typeof shopper === "number") uses = uses.where("user_id", "=", shopper);
  else if (shopper) uses = uses.where((row) => row.or({ email: shopper.email, phone: shopper.phone }));
  return new Map((await uses.execute()).map((row) => [row.special_id, row.orders]));
}
