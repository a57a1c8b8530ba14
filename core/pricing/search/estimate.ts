import type { SetDeal } from "../deal.ts";
import type { Board, Candidate, Candidates } from "./board.ts";
import { type FlatAmount, flatGain, weighConflicts } from "./conflicts.ts";
import { largestSize, nextProductSpecial } from "./next-special.ts";
import type { Row } from "./row.ts";

export interface Estimate {
  /** No way of deciding the open specials saves more. */
  ceiling: number;
  /** The special to decide next; null when no open one can change the price. */
  next: Candidate | null;
}

const DEAD_END: Estimate = { ceiling: -Infinity, next: null };

/**
 * Gives each unit the most that it could save by itself, its worth, and adds what each special that takes
 * several units could gain over their worth. It relies on the order of `next`: sets in applying order, and
 * product specials last. A branch in which a chosen special does nothing is a dead end, since the branch
 * without that special is as good.
 */
export function estimate(board: Board, candidates: Candidates): Estimate {
  const { sets, units, orders, versions } = candidates;
  const { rows } = board;
  let surelyOff = 0;
  for (const row of rows) {
    row.reset(versions[row.line] ?? 0);
    surelyOff += row.count * row.sure;
  }
  for (const candidate of sets) {
    if (candidate.stacks && candidate.verdict === "open")
      for (const row of board.reach(candidate)) row.mayBeShared = true;
  }

  let ceiling = board.saving;
  let nextRate: Candidate | null = null;
  let nextFlat: Candidate | null = null;
  let heaviestRate = 0;
  let largestFlat = 0;
  let stackedRates = 0;
  const flats: FlatAmount[] = [];
  for (const candidate of orders) {
    const { stacks, isRate, verdict } = candidate;
    if (verdict === "out") continue;
    const size = largestSize(candidate, board, surelyOff);
    const flat: FlatAmount | null = isRate ? null : { candidate, size, rows: [] };
    const reached = size === 0 ? 0 : land(candidate, size, board.reach(candidate), flat);
    if (reached === 0) {
      if (verdict === "in") return DEAD_END;
      continue;
    }
    // Deciding the weightiest first prunes soonest.
    if (verdict === "open" && isRate && size * reached > heaviestRate) {
      nextRate = candidate;
      heaviestRate = size * reached;
    } else if (verdict === "open" && !isRate && size > largestFlat) {
      nextFlat = candidate;
      largestFlat = size;
    }
    if (flat) flats.push(flat);
    else ceiling += roundingRoom(reached, size, stacks ? stackedRates++ : 0);
  }

  let nextSet: Candidate | null = null;
  for (const candidate of sets) {
    const gain = candidate.verdict === "open" ? setGain(candidate, board) : null;
    if (gain === null) continue;
    ceiling += gain;
    nextSet ??= candidate;
  }
  for (const { count, worth } of rows) ceiling += count * worth;
  const next = nextSet ?? nextRate ?? nextFlat;
  let flatGains = 0;
  for (const flat of flats) flatGains += flatGain(flat, "worth");
  if (next) return { ceiling: ceiling + flatGains, next };
  const conflicts = weighConflicts(rows, units, flats);
  return {
    ceiling: ceiling + Math.min(flatGains, conflicts.gain),
    next: nextProductSpecial(board, candidates, conflicts.worst),
  };
}

/** Lets an order special onto the rows that are still open to it, and counts their units. */
function land(
  { stacks, verdict }: Candidate,
  size: number,
  rows: readonly Row[],
  flat: FlatAmount | null,
): number {
  const isIn = verdict === "in";
  let units = 0;
  for (const row of rows) {
    if (!row.mayBeFree && !(stacks && row.mayBeShared)) continue;
    units += row.count;
    if (flat) flat.rows.push(row);
    else row.offer(size, stacks);
    if (isIn) row.mayBeFree = false;
    if (stacks) row.mayBeShared = true;
  }
  return units;
}

/** A percentage is rounded once, and each one stacked before it moved every unit by under a cent. */
export function roundingRoom(units: number, percent: number, stackedBefore: number): number {
  return 0.5 + (units * stackedBefore * percent) / 100;
}

/** Null when the special cannot apply. Call it on the open ones in applying order. */
export function setGain(candidate: Candidate<SetDeal>, board: Board): number | null {
  const { deal, stacks, rank } = candidate;
  const rows = board.reach(candidate);
  const move = board.move(candidate);
  if (move.saving === 0) return null;
  let isFirstInLine = true;
  for (const row of rows) {
    if (row.wantedBy < 0) row.wantedBy = rank;
    isFirstInLine &&= row.wantedBy === rank;
  }
  // A special that stacks costs its units nothing.
  if (!isFirstInLine) return deal.mostGain(stacks ? rows.map(({ lot }) => ({ lot, worth: 0 })) : rows);
  return stacks
    ? move.saving
    : Math.max(
        0,
        move.uses.reduce((gain, { row, count }) => gain - count * row.worth, move.saving),
      );
}
