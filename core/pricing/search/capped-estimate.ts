import { sum } from "../../model/money.ts";
import { amountOff } from "../discount.ts";
import type { Board, Candidate, Candidates } from "./board.ts";
import { type Estimate, roundingRoom, setGain } from "./estimate.ts";
import { largestSize } from "./next-special.ts";
import type { Row } from "./row.ts";

/**
 * Tightens the estimate that was just made of this board when only `places` more specials fit: the ones
 * that are in, plus the largest gains that open ones could add to them.
 */
export function underCap(loose: Estimate, board: Board, candidates: Candidates, places: number): Estimate {
  const { rows } = board;
  for (const candidate of candidates.all) candidate.score = 0;
  const ofChosen = weighChosen(board, candidates);

  for (const { lot, singles, stackers, worth } of rows) {
    for (const { candidate, amount } of singles) candidate.score += lot.count * Math.max(0, amount - worth);
    for (const candidate of stackers) candidate.score += lot.count * amountOff(candidate.discount, lot.price);
  }
  for (const candidate of candidates.sets) {
    if (candidate.verdict === "open") candidate.score = setGain(candidate, board) ?? 0;
  }
  for (const candidate of candidates.orders) {
    const { stacks, verdict } = candidate;
    if (verdict !== "open") continue;
    const [size, reach] = [largestSize(candidate, board), reachOf(candidate, rows)];
    const gainOn = ({ lot, worth }: Row): number =>
      lot.count * Math.max(0, (lot.price * size) / 100 - (stacks ? 0 : worth));
    const room = roundingRoom(unitsIn(reach), size, stacks ? candidates.orders.length : 0);
    candidate.score = candidate.isRate ? sum(reach.map(gainOn)) + room : size;
  }

  const open = candidates.all.filter(({ verdict }) => verdict === "open").sort((a, b) => b.score - a.score);
  const ceiling = ofChosen + sum(open.slice(0, places).map(({ score }) => score));
  const richest =
    loose.next?.deal.shape === "unit" && open.find(({ deal, score }) => deal.shape === "unit" && score > 0);
  return { ceiling: Math.min(loose.ceiling, ceiling), next: richest || loose.next };
}

/** Sets each row's worth to what the specials that are in could give it, and returns their ceiling. */
function weighChosen(board: Board, { orders }: Candidates): number {
  for (const row of board.rows) {
    row.worth = row.sure;
    row.stackedWorth = row.sureStacked;
    row.rateWorth = 0;
  }
  let ceiling = board.saving;
  for (const candidate of orders) {
    const { stacks, verdict } = candidate;
    if (verdict !== "in") continue;
    const size = largestSize(candidate, board);
    if (!candidate.isRate) {
      ceiling += size;
      continue;
    }
    const reach = reachOf(candidate, board.rows);
    ceiling += roundingRoom(unitsIn(reach), size, stacks ? orders.length : 0);
    for (const row of reach) row.offer(size, stacks);
  }
  return board.rows.reduce((total, { lot, worth }) => total + lot.count * worth, ceiling);
}

function unitsIn(rows: readonly Row[]): number {
  return rows.reduce((units, { lot }) => units + lot.count, 0);
}

function reachOf({ deal, stacks }: Candidate, rows: readonly Row[]): Row[] {
  return rows.filter(
    ({ lot, sure }) => deal.covers[lot.line] && (stacks || (lot.hold === "free" && sure === 0)),
  );
}
