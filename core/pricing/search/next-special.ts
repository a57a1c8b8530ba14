import { type OrderDeal, sizeAt } from "../deal.ts";
import type { Board, Candidate, Candidates } from "./board.ts";
import type { Row } from "./row.ts";

/**
 * The product special to decide next. Any open one would do, but those that the ceiling is wrong about go
 * first: one that may pull the bag under a threshold, then `inConflict`, then the one that the most rests on.
 */
export function nextProductSpecial(
  board: Board,
  { units, orders }: Candidates,
  inConflict: Candidate | null,
): Candidate | null {
  for (const candidate of orders) {
    const { deal, verdict } = candidate;
    if (verdict !== "in" || smallestSize(candidate, board) === largestSize(candidate, board)) continue;
    const threat = heaviest(
      board.rows.filter(({ lot }) => deal.reads[lot.line]),
      units,
      (row) => mostOff(row) - row.sure,
    );
    if (threat) return threat;
  }
  return inConflict ?? heaviest(board.rows, units, restingOn);
}

/** The best tier that the bag can still reach. */
export function largestSize(candidate: Candidate<OrderDeal>, board: Board): number {
  const { deal } = candidate;
  let spend = board.spend(candidate);
  for (const { lot, sure } of board.rows) if (sure > 0 && deal.reads[lot.line]) spend -= lot.count * sure;
  return sizeAt(deal, spend);
}

function smallestSize(candidate: Candidate<OrderDeal>, board: Board): number {
  const { deal } = candidate;
  let spend = board.spend(candidate);
  for (const row of board.rows) if (deal.reads[row.lot.line]) spend -= row.lot.count * mostOff(row);
  return sizeAt(deal, spend);
}

function mostOff({ mostSingle, mostStacked }: Row): number {
  return Math.max(mostSingle, mostStacked);
}

function restingOn(row: Row): number {
  if (row.undecided?.stacks && row.stackedWorth >= row.worth) return row.mostStacked - row.sureStacked;
  // Two equal singles have no lead over each other, though much may rest on the pair.
  return Math.max(row.lead(), (row.mostSingle - Math.max(row.rateWorth, row.stackedWorth)) / 4);
}

function heaviest(
  rows: readonly Row[],
  units: readonly Candidate[],
  weigh: (row: Row) => number,
): Candidate | null {
  for (const candidate of units) candidate.score = 0;
  let best: Candidate | null = null;
  for (const row of rows) {
    const { lot, undecided } = row;
    if (!undecided) continue;
    undecided.score += lot.count * weigh(row);
    if (!best || undecided.score > best.score) best = undecided;
  }
  return best;
}
