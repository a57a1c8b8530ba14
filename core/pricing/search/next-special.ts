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
    if (verdict !== "in") continue;
    const least = smallestSize(candidate, board);
    if (least === sizeAt(deal, board.spend(candidate)) || least === largestSize(candidate, board)) continue;
    const threat = heaviest(
      board.rows.filter(({ lot }) => deal.reads[lot.line]),
      units,
      (row) => mostOff(row) - row.sure,
    );
    if (threat) return threat;
  }
  return inConflict ?? heaviest(board.rows, units, restingOn);
}

/** The best tier that the bag can still reach. What surely comes off the whole bag, if given, often settles it. */
export function largestSize(candidate: Candidate<OrderDeal>, board: Board, surelyOff = Infinity): number {
  const { deal } = candidate;
  let spend = board.spend(candidate);
  const atMost = sizeAt(deal, spend);
  if (atMost === sizeAt(deal, Math.max(0, spend - surelyOff))) return atMost;
  const { reads } = deal;
  for (const { line, count, sure } of board.rows) if (sure > 0 && reads[line]) spend -= count * sure;
  return sizeAt(deal, spend);
}

function smallestSize(candidate: Candidate<OrderDeal>, board: Board): number {
  const { deal } = candidate;
  let spend = board.spend(candidate);
  const { reads } = deal;
  for (const row of board.rows) if (reads[row.line]) spend -= row.count * mostOff(row);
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
