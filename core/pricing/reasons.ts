import { messages, t } from "../words/t.ts";
import type { RejectionReason } from "./types.ts";

const EXPLANATIONS: Record<RejectionReason, string> = messages({
  disabled: "This special is switched off.",
  upcoming: "This special has not started yet.",
  expired: "This special has ended.",
  off_schedule: "This special runs on other days or at other times.",
  mode: "This special is not offered for this type of order.",
  segment: "This special is for other customers.",
  code_required: "This special needs a promo code.",
  code_used_up: "This code has been used up.",
  code_already_used: "You have already used this code.",
  group_not_chosen: "This group discount is not selected.",
  no_matching_product: "Nothing in your bag is part of this special.",
  too_few_items: "Your bag needs more of this special's products.",
  nothing_to_discount: "Add one of the products that this special discounts.",
  spend_too_low: "Your bag is under this special's minimum.",
  no_saving: "This special would not lower your price.",
  outdone: "Your other specials save you at least as much.",
  not_stackable: "This special cannot be combined with the specials you already have.",
  cap: "Your order has reached this store's limit on specials.",
  rewards_instead: "You chose to use rewards instead of specials.",
});

export function explainRejection(reason: RejectionReason): string {
  return EXPLANATIONS[reason];
}

export function capNotice(cap: number): string {
  return t(
    "This store supports {cap, plural, one {# special} other {# specials}} per order. Don't worry, we've already selected the {cap, plural, one {special} other {specials}} that saves you the most.",
    { cap },
  );
}
