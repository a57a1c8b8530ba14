import type { Cents } from "../../model/money.ts";
import { applyDeals } from "../apply.ts";
import type { Deal } from "../deal.ts";
import { hasLimitedCode } from "../eligibility.ts";
import { costOf, type Lot } from "../lots.ts";

/** A set of specials, in applying order, and what it saves. */
export interface Choice {
  deals: readonly Deal[];
  saving: Cents;
}

/** Work left, counted in visits of one special to one lot, so that a result never depends on a clock. */
export interface Budget {
  left: number;
}

export const NOTHING: Choice = { deals: [], saving: 0 };

/** Applying builds lots, so it is this much dearer than a visit that only reads. */
const APPLYING_COST = 12;

export function chargeForApplying(budget: Budget, deals: readonly Deal[], lots: readonly Lot[]): void {
  const unitDeals = deals.filter((deal) => deal.shape === "unit").length;
  const splits = deals.length - unitDeals;
  budget.left -= (lots.length + splits) * (2 * unitDeals + APPLYING_COST * (splits + 1));
}

export function tryOut(deals: readonly Deal[], lots: readonly Lot[], budget: Budget): Choice {
  chargeForApplying(budget, deals, lots);
  return { deals, saving: costOf(lots) - costOf(applyDeals(deals, lots)) };
}

/** The larger saving, then fewer specials, then fewer limited codes spent, then the lower ids. */
export function better(a: Choice, b: Choice): Choice {
  const codes = ({ deals }: Choice): number => deals.filter((deal) => hasLimitedCode(deal.special)).length;
  const lowestOwnId = (own: Choice, other: Choice): number =>
    Math.min(...own.deals.filter((deal) => !other.deals.includes(deal)).map((deal) => deal.special.id));
  const order =
    b.saving - a.saving ||
    a.deals.length - b.deals.length ||
    codes(a) - codes(b) ||
    lowestOwnId(a, b) - lowestOwnId(b, a);
  return order > 0 ? b : a;
}
