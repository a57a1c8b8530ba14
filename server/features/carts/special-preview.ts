import type { HandlerRequest, HandlerResponse } from "../../../core/contract/endpoint.ts";
import type { previewSpecial, SpecialDraft } from "../../../core/contract/staff/specials.ts";
import { under } from "../../../core/faults/fault.ts";
import type { Special } from "../../../core/model/special.ts";
import { profileOf } from "../../../core/model/special-types.ts";
import { priceCart } from "../../../core/pricing/price-cart.ts";
import { explainRejection } from "../../../core/pricing/reasons.ts";
import { specialProblem } from "../../../core/pricing/special-problem.ts";
import { findOffer } from "../../../core/rules/quantity.ts";
import { ApiError } from "../../api-error.ts";
import type { Services } from "../../services.ts";
import { loadProducts, loadSpecials } from "../menu/queries.ts";
import { requireStore } from "../stores/queries.ts";
import { presentTotals } from "./present.ts";

/** The highest, as a new special's will be, since ties between specials go by id. */
const UNSAVED_ID = Number.MAX_SAFE_INTEGER;

export function checkedSpecial(draft: SpecialDraft, id: number): Special {
  const special = { ...draft, id };
  const problem = specialProblem(special);
  if (problem) throw new ApiError("invalid_request", under("special", problem));
  return special;
}

export async function preview(
  { params, body }: HandlerRequest<typeof previewSpecial>,
  { db, now }: Services,
): Promise<HandlerResponse<typeof previewSpecial>> {
  const draft = checkedSpecial(body.special, body.special.id ?? UNSAVED_ID);
  const store = await requireStore(db, params.store_id);
  const products = await loadProducts(
    db,
    store.id,
    body.lines.map((line) => line.product_id),
  );
  const lines = body.lines.map((line) => {
    const product = products.get(line.product_id);
    const offer = product && findOffer(product, line.price_id);
    if (product && offer) return { ...line, product, weight: offer.weight, price: offer.price };
    throw new ApiError(
      "product_not_found",
      `There is no product ${line.product_id} sold as ${line.price_id}.`,
    );
  });
  const others = body.with_other_specials ? await loadSpecials(db, store.id) : [];

  const priced = priceCart({
    store,
    lines,
    // A draft is usually switched off until it is right.
    specials: [...others.filter(({ id }) => id !== draft.id), { ...draft, enabled: true }],
    mode: body.reservation_mode,
    now: body.at ?? now(),
    promoCode: draft.promo_code,
    segmentIds: draft.included_user_segment_ids,
    groupSpecialId: profileOf(draft).isForGroup ? draft.id : null,
  });
  const reason = priced.rejected.find(({ special }) => special.id === draft.id)?.reason;
  return {
    saving: priced.applied.find(({ special }) => special.id === draft.id)?.amount ?? 0,
    why_not: reason ? { reason, message: explainRejection(reason) } : null,
    lines: lines.map((line, index) => ({
      ...line,
      name: line.product.name,
      item_total: line.price * line.count,
      discounted_total: priced.lines[index]?.total ?? 0,
    })),
    applied_specials: priced.applied.map(({ special, amount }) => ({ ...special, amount })),
    pos_cart: presentTotals({ store, priced }),
  };
}
