import type * as v from "valibot";
import type { BundlePossibility, Cart } from "../../../core/contract/cart-shapes.ts";
import { matchesCode } from "../../../core/pricing/eligibility.ts";
import { explainRejection } from "../../../core/pricing/reasons.ts";
import type { BundleProgress, RejectionReason } from "../../../core/pricing/types.ts";
import { localized } from "../../../core/words/localized.ts";
import type { Services } from "../../services.ts";
import { discountableProductIds } from "../menu/specials.ts";
import type { PricedBag } from "./bag.ts";

type PresentedCart = v.InferInput<typeof Cart>;

/** A special that failed for one of these is on offer to this shopper, and has to do with their bag. */
const NEAR_MISSES: readonly RejectionReason[] = [
  "too_few_items",
  "nothing_to_discount",
  "spend_too_low",
  "outdone",
  "not_stackable",
  "cap",
];

/** Several specials may share a code, and knowing it gives no right to hear of these. */
const UNANNOUNCED: readonly RejectionReason[] = ["upcoming", "segment"];

export function presentApplied({ priced }: PricedBag): PresentedCart["applied_specials"] {
  return priced.applied.map(({ special, amount }) => ({
    id: special.id,
    title: localized(special).title,
    amount,
    by_promo_code: special.promo_code !== null,
  }));
}

/** Leaves out the specials that this shopper has no way to know of. */
export function presentRejected({ cart, priced }: PricedBag): PresentedCart["rejected_specials"] {
  return priced.rejected.flatMap(({ special, reason }) => {
    const by_promo_code = matchesCode(special, cart.promo_code);
    const isNearMiss = NEAR_MISSES.includes(reason) && !special.hidden_from_page;
    if (!(by_promo_code ? !UNANNOUNCED.includes(reason) : isNearMiss)) return [];
    return {
      id: special.id,
      title: localized(special).title,
      reason,
      message: explainRejection(reason),
      by_promo_code,
    };
  });
}

/** Reads the menu cache, so it must not run inside a transaction. */
export async function presentBundles(
  { catalogs, now }: Services,
  { store, customerType }: PricedBag,
  bundles: BundleProgress[],
): Promise<v.InferInput<typeof BundlePossibility>[]> {
  if (bundles.length === 0) return [];
  const menu = await (customerType === "medical" ? catalogs.forPatients() : catalogs).menu(store.id, now());
  return bundles.map(({ special, status, missingCount }) => ({
    special_id: special.id,
    title: localized(special).title,
    status,
    items_needed: missingCount,
    discountable_product_ids: discountableProductIds(menu, special),
  }));
}
