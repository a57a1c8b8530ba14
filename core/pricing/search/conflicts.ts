import type { Candidate } from "./board.ts";
import type { Row } from "./row.ts";

/** A fixed amount off the order, and the units that it may land on. */
export interface FlatAmount {
  candidate: Candidate;
  size: number;
  rows: Row[];
}

export interface Conflicts {
  /** Stands for the gains of the flat amounts, and may be below zero. */
  gain: number;
  /** The special charged most. */
  worst: Candidate | null;
}

/** What a fixed amount could save beyond the worth of the units that it takes, and a toll for the first. */
export function flatGain(
  { candidate, size, rows }: FlatAmount,
  counting: "worth" | "worth without lead" | "that and a toll",
): number {
  let cost = 0;
  for (const { count, price } of rows) cost += count * price;
  const amount = Math.min(size, cost);
  if (candidate.stacks) return amount;

  // It needs at least one unit to itself, and enough of them to cover the amount.
  let leastShare = 1;
  let leastWorth = Infinity;
  for (const row of rows) {
    const worth = counting === "worth" ? row.worth : worthWithoutLead(row);
    if (worth < leastShare * row.price) leastShare = worth / row.price;
    if (worth < leastWorth) leastWorth = worth;
  }
  let gain = candidate.verdict === "in" ? -Infinity : 0;
  if (counting !== "that and a toll")
    return Math.max(gain, amount - Math.max(leastWorth, amount * leastShare));
  for (const row of rows) {
    const untolled = amount - Math.max(worthWithoutLead(row), amount * leastShare);
    if (untolled > gain) gain = Math.max(gain, untolled - costOfFreeing(row));
  }
  return gain;
}

/**
 * Worth is too hopeful where a product special is the best for one unit and would take another away from
 * a better order special: it cannot be both in and out, so the smaller of the two losses is certain. This
 * holds once only product specials are open. A special's `score` is what leaving it out would lose, as far
 * as that has not been charged yet.
 */
export function weighConflicts(
  rows: readonly Row[],
  units: readonly Candidate[],
  flats: readonly FlatAmount[],
): Conflicts {
  for (const candidate of units) candidate.score = 0;
  for (const row of rows) if (row.undecided) row.undecided.score += row.count * row.lead();

  const conflicts: Conflicts = { gain: 0, worst: null };
  let mostCharged = 0;
  for (const row of rows) {
    const needsToStayFree = row.rateWorth > row.stackedWorth;
    let atStake = row.count * (row.worth - Math.max(row.mostSingle, needsToStayFree ? row.stackedWorth : 0));
    if (atStake <= 0) continue;
    for (const candidate of needsToStayFree ? row.productSpecials : singlesOverStack(row)) {
      const charged = Math.min(atStake, candidate.score);
      if (charged > mostCharged) [conflicts.worst, mostCharged] = [candidate, charged];
      candidate.score -= charged;
      atStake -= charged;
      conflicts.gain -= charged;
    }
  }

  // Two amounts could share the cost of leaving a special out, so only one is charged for it.
  let toll = 0;
  for (const flat of flats) {
    const untolled = flatGain(flat, "worth without lead");
    toll = Math.max(toll, untolled - flatGain(flat, "that and a toll"));
    conflicts.gain += untolled;
  }
  conflicts.gain -= toll;
  return conflicts;
}

function singlesOverStack({ singles, mostStacked }: Row): Candidate[] {
  return singles.filter(({ amount }) => amount > mostStacked).map(({ candidate }) => candidate);
}

function worthWithoutLead(row: Row): number {
  return row.worth - row.lead();
}

function costOfFreeing({ productSpecials }: Row): number {
  let cost = 0;
  for (const { score } of productSpecials) cost += score;
  return cost;
}
