import { applyDeals } from "../apply.ts";
import type { Deal } from "../deal.ts";
import type { Entrant } from "../entrants.ts";
import type { Lot } from "../lots.ts";
import { type Budget, better, type Choice, tryOut } from "./choice.ts";

/**
 * The fallback when the exact search gives up: from the menu's sale prices or the richest special,
 * whichever saves more, add or drop one special at a time for as long as that helps.
 */
export function hillClimb(
  entrants: readonly Entrant[],
  lots: readonly Lot[],
  cap: number,
  budget: Budget,
): Choice {
  const deals = entrants.map(({ deal }) => deal);
  const richestFirst = entrants.toSorted((a, b) => b.alone - a.alone).map(({ deal }) => deal);
  const trySet = (set: ReadonlySet<Deal>): Choice =>
    tryOut(
      deals.filter((deal) => set.has(deal)),
      lots,
      budget,
    );
  const onMenu = effective(
    deals.filter((deal) => deal.shape === "unit"),
    lots,
  );
  const starts = [
    richestFirst.slice(0, 1),
    richestFirst.filter((deal) => onMenu.includes(deal)).slice(0, cap),
  ];

  let best = starts.map((start) => trySet(new Set(start))).reduce(better);
  for (let before: Choice | null = null; before !== best; ) {
    before = best;
    for (const deal of richestFirst) {
      if (budget.left < 0) break;
      const set = new Set(best.deals);
      if (!set.delete(deal)) set.add(deal);
      if (set.size <= cap) best = better(best, trySet(set));
    }
  }
  return { deals: effective(best.deals, lots), saving: best.saving };
}

/** Those of the deals that take something off when all are applied. */
function effective(deals: readonly Deal[], lots: readonly Lot[]): Deal[] {
  const used = new Set(applyDeals(deals, lots).flatMap((lot) => lot.adjustments.map((it) => it.specialId)));
  return deals.filter((deal) => used.has(deal.special.id));
}
