import type { Cents } from "../model/money.ts";
import type { Special } from "../model/special.ts";
import { applyDeals, spendOn } from "./apply.ts";
import type { Deal } from "./deal.ts";
import { costOf, type Lot } from "./lots.ts";
import { DEAL_MAKERS } from "./specials/index.ts";
import type { Line, Unmet } from "./types.ts";

/** A special that would save something in this bag if it were the only one. */
export interface Entrant {
  deal: Deal;
  alone: Cents;
}

const PHASES = { set: 0, unit: 1, group: 2, cart: 3 };

/** On a shared unit this order saves the most. */
const DISCOUNT_ORDER = { target_price: 0, percent: 1, dollar_amount: 2 };

export function enter(special: Special, lines: readonly Line[], lots: readonly Lot[]): Entrant | Unmet {
  const deal = DEAL_MAKERS[special.special_type](special, lines);
  if (typeof deal === "string") return deal;
  if (!deal.covers.includes(true)) return "no_matching_product";
  if (deal.shape === "order") {
    const spend = spendOn(deal, lots);
    if (deal.tiers.every((tier) => spend < tier.minimum)) return "spend_too_low";
  }
  const covered = deal.shape === "order" ? lots : lots.filter((lot) => deal.covers[lot.line]);
  const alone = costOf(covered) - costOf(applyDeals([deal], covered));
  return alone > 0 ? { deal, alone } : "no_saving";
}

export function inApplyingOrder(entrants: readonly Entrant[]): Entrant[] {
  const phase = ({ deal }: Entrant): number => PHASES[deal.shape === "order" ? deal.phase : deal.shape];
  const discount = ({ deal }: Entrant): number => DISCOUNT_ORDER[deal.special.discount_type];
  return entrants.toSorted(
    (a, b) =>
      phase(a) - phase(b) ||
      precedence(a) - precedence(b) ||
      discount(a) - discount(b) ||
      a.deal.special.id - b.deal.special.id,
  );
}

/** The richest bundle picks its units first. A narrow order special goes before one that would take them all. */
function precedence({ deal, alone }: Entrant): number {
  if (deal.shape === "set") return -alone;
  return deal.shape === "order" ? deal.covers.filter(Boolean).length : 0;
}
