import { sum } from "../../model/money.ts";
import { type Entrant, inApplyingOrder } from "../entrants.ts";
import type { Lot } from "../lots.ts";
import { branchAndBound } from "./branch-and-bound.ts";
import { type Budget, better, type Choice, NOTHING } from "./choice.ts";
import { type Group, independentGroups } from "./groups.ts";
import { hillClimb } from "./hill-climb.ts";

export interface Outcome {
  chosen: Choice;
  /** What would have been chosen with no cap. */
  uncapped: Choice;
  exact: boolean;
}

/** For the search without the cap, and again for the one with it. */
const WORK_BUDGET = 4_000_000;

const FALLBACK_SHARE = 0.25;

/** Finds the set of specials that saves most. A cap of null or 0 is no cap. */
export function choose(
  unordered: readonly Entrant[],
  lots: readonly Lot[],
  storeCap: number | null,
  work: number = WORK_BUDGET,
): Outcome {
  const entrants = inApplyingOrder(unordered);
  const cap = storeCap || Infinity;
  const sociable = entrants.filter(({ deal }) => deal.special.stacking_setting !== "no");
  const bestLoner = entrants
    .filter(({ deal }) => deal.special.stacking_setting === "no")
    .map(({ deal, alone }): Choice => ({ deals: [deal], saving: alone }))
    .reduce(better, NOTHING);

  let exact = true;
  const search = (groups: readonly Group[], most: number): Choice => {
    const budget: Budget = { left: work };
    const reserve: Budget = { left: work * FALLBACK_SHARE };
    const choices = groups.map((group) => {
      const found = branchAndBound(
        group.entrants.map(({ deal }) => deal),
        group.lots,
        most,
        budget,
      );
      exact &&= found !== null;
      return found ?? hillClimb(group.entrants, group.lots, most, reserve);
    });
    const picked = new Set(choices.flatMap((choice) => choice.deals));
    const deals = sociable.map(({ deal }) => deal).filter((deal) => picked.has(deal));
    return better({ deals, saving: sum(choices.map((choice) => choice.saving)) }, bestLoner);
  };

  // Small groups go first, so that a hard one cannot spend their share of the budget.
  const groups = independentGroups(sociable, lots).sort((a, b) => a.entrants.length - b.entrants.length);
  const uncapped = search(groups, Infinity);
  const chosen =
    uncapped.deals.length <= cap ? uncapped : search([{ entrants: sociable, lots: [...lots] }], cap);
  return { chosen, uncapped, exact };
}
