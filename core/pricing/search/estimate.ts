import { type OrderDeal, type SetDeal, sizeAt } from "../deal.ts";
import { amountOff } from "../discount.ts";
import { isOpenTo } from "../lots.ts";
import type { Board, Candidate, Candidates, Row } from "./board.ts";

export interface Estimate {
  /** No way of deciding the open specials saves more. */
  ceiling: number;
  /** The special to decide next; null when no open one can change the price. */
  next: Candidate | null;
}

/** A fixed amount off the order, and the units that it may land on. */
interface FlatAmount {
  candidate: Candidate;
  size: number;
  rows: Row[];
}

const DEAD_END: Estimate = { ceiling: -Infinity, next: null };

/** A contested unit is where the ceiling is furthest from the truth, so its specials are decided first. */
const CONTESTED_WEIGHT = 1000;

/**
 * Gives each unit the most that it could save by itself, its worth, and adds what each special that takes
 * several units could gain over their worth. It relies on the order of `next`: order specials, then sets
 * in applying order, then product specials. A branch in which a chosen special does nothing is a dead
 * end, since the branch without that special is as good.
 */
export function estimate(board: Board, { sets, units, orders }: Candidates): Estimate {
  const { rows } = board;
  for (const row of rows) weighProductSpecials(row);
  for (const { deal, stacks, verdict } of sets) {
    if (!stacks || verdict !== "open") continue;
    for (const row of rows) if (deal.covers[row.lot.line]) row.mayBeShared = true;
  }

  let ceiling = board.saving;
  let next: Candidate | null = null;
  let stackedRates = 0;
  const flats: FlatAmount[] = [];
  for (const candidate of orders) {
    const { deal, stacks, verdict } = candidate;
    if (verdict === "out") continue;
    const size = largestSize(deal, board);
    const reach = rows.filter(
      (row) => deal.covers[row.lot.line] && (row.mayBeFree || (stacks && row.mayBeShared)),
    );
    if (size === 0 || reach.length === 0) {
      if (verdict === "in") return DEAD_END;
      continue;
    }
    if (verdict === "open") next ??= candidate;
    const isRate = deal.special.discount_type === "percent";
    if (isRate) ceiling += roundingRoom(reach, size, stacks ? stackedRates++ : 0);
    else flats.push({ candidate, size, rows: reach });
    for (const row of reach) offerToRow(row, candidate, isRate ? size / 100 : null);
  }

  for (const flat of flats) ceiling += flatGain(flat);
  for (const candidate of sets) {
    const gain = candidate.verdict === "open" ? setGain(candidate, rows) : null;
    if (gain === null) continue;
    ceiling += gain;
    next ??= candidate;
  }
  for (const { lot, worth } of rows) ceiling += lot.count * worth;
  return { ceiling, next: next ?? weightiestProductSpecial(rows, units) };
}

/** The best tier that the bag can still reach. */
export function largestSize(deal: OrderDeal, { lots, rows }: Board): number {
  let spend = 0;
  for (const lot of lots) if (deal.reads[lot.line]) spend += lot.count * lot.price;
  for (const { lot, sure } of rows) if (deal.reads[lot.line]) spend -= lot.count * sure;
  return sizeAt(deal, spend);
}

/** A percentage is rounded once, and each one stacked before it moved every unit by under a cent. */
export function roundingRoom(rows: readonly Row[], percent: number, stackedBefore: number): number {
  return rows.reduce((room, { lot }) => room + (lot.count * stackedBefore * percent) / 100, 0.5);
}

export function setGain({ deal, stacks }: Candidate<SetDeal>, rows: readonly Row[]): number | null {
  const open = rows.filter(({ lot }) => deal.covers[lot.line] && isOpenTo(lot, deal.special));
  // A special that stacks costs its units nothing.
  return deal.mostGain(stacks ? open.map(({ lot }) => ({ lot, worth: 0 })) : open);
}

function weighProductSpecials(row: Row): void {
  const { price, hold } = row.lot;
  let [surePrice, lowestPrice] = [price, price];
  let openStacker: Candidate | null = null;
  for (const candidate of row.stackers) {
    if (candidate.verdict === "out") continue;
    lowestPrice -= amountOff(candidate.deal.special, lowestPrice);
    if (candidate.verdict === "in") surePrice -= amountOff(candidate.deal.special, surePrice);
    else openStacker ??= candidate;
  }
  const best = row.singles.find(({ candidate }) => candidate.verdict !== "out");
  const sureSingle = row.singles.find(({ candidate }) => candidate.verdict === "in")?.amount ?? 0;
  const [mostSingle, mostStacked] = [best?.amount ?? 0, price - lowestPrice];

  row.sureStacked = price - surePrice;
  row.sure = Math.max(sureSingle, row.sureStacked);
  row.worth = Math.max(mostSingle, mostStacked);
  row.stackedPrice = lowestPrice;
  row.mayBeFree = hold === "free" && row.sure === 0;
  row.mayBeShared = hold === "shared" || (mostStacked > 0 && mostStacked >= sureSingle);
  row.contested = false;
  const openSingle = best && mostSingle > row.sure ? best.candidate : null;
  const stacker = mostStacked >= sureSingle ? openStacker : null;
  row.undecided = mostSingle > mostStacked ? (openSingle ?? stacker) : (stacker ?? openSingle);
}

/** `rate` is null for a fixed amount. */
function offerToRow(row: Row, { stacks, verdict }: Candidate, rate: number | null): void {
  const { price } = row.lot;
  if (rate !== null && stacks) row.stackedPrice *= 1 - rate;
  const saving = stacks ? price - row.stackedPrice : price * (rate ?? 0);
  if (verdict === "in") {
    row.contested ||= rate === null || saving > row.worth;
    row.mayBeFree = false;
  }
  row.worth = Math.max(row.worth, saving);
  row.mayBeShared ||= stacks;
}

function flatGain({ candidate, size, rows }: FlatAmount): number {
  let [cost, leastWorth, leastShare] = [0, Infinity, 1];
  for (const { lot, worth } of rows) {
    cost += lot.count * lot.price;
    leastWorth = Math.min(leastWorth, worth);
    if (lot.price > 0) leastShare = Math.min(leastShare, worth / lot.price);
  }
  const amount = Math.min(size, cost);
  if (candidate.stacks) return amount;
  // It needs at least one unit to itself, and enough of them to cover the amount.
  const gain = Math.min(amount - leastWorth, amount * (1 - leastShare));
  return candidate.verdict === "in" ? gain : Math.max(0, gain);
}

function weightiestProductSpecial(rows: readonly Row[], units: readonly Candidate[]): Candidate | null {
  for (const candidate of units) candidate.score = 0;
  let weightiest: Candidate | null = null;
  for (const { lot, undecided, contested } of rows) {
    if (!undecided) continue;
    undecided.score += lot.count * lot.price * (contested ? CONTESTED_WEIGHT : 1);
    if (!weightiest || undecided.score > weightiest.score) weightiest = undecided;
  }
  return weightiest;
}
