import { isOncePerShopper } from "../../../core/pricing/eligibility.ts";
import { t } from "../../../core/words/t.ts";
import type { StaffFlag } from "../../db/stored/orders.ts";
import type { Db } from "../../db/tables.ts";
import type { PricedBag } from "../carts/bag.ts";
import { countUses } from "../carts/promo-codes.ts";
import { loadSpecials } from "../menu/queries.ts";
import type { Contact } from "./customer.ts";
import type { Receipt } from "./receipt.ts";

/** Whoever typed an email address or a phone number may not own it, so only staff hear of its earlier orders. */
export async function repeatedCodeFlags(
  db: Db,
  { store, priced }: PricedBag,
  contact: Contact,
  exceptOrderId?: number,
): Promise<StaffFlag[]> {
  const onceOnly = priced.applied.map(({ special }) => special).filter(isOncePerShopper);
  const uses = await countUses(db, store.id, onceOnly, contact, exceptOrderId);
  return onceOnly
    .filter(({ id }) => uses.has(id))
    .map(({ promo_code }) => ({
      code: "code_used_before",
      message: `The code ${promo_code} is for one order each, and this email address or phone number has used it before.`,
    }));
}

/** The same for a first use as for a repeat. */
export async function onceOnlyWarning(db: Db, { store, applied_specials }: Receipt): Promise<string | null> {
  const specials = applied_specials.length > 0 ? await loadSpecials(db, store.id) : [];
  const holdsOne = specials.some(
    (it) => isOncePerShopper(it) && applied_specials.some(({ id }) => id === it.id),
  );
  return holdsOne
    ? t("Your promo code is good for one order. If you have used it before, the store may decline it.")
    : null;
}
