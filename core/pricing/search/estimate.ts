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
  for (const row of rows) row.reset(versions[row.lot.line] ?? 0);
  for (const candidate of sets) {
    if (candidate.stacks && candidate.verdict === "open")
      for (const row of board.reach(candidate)) row.mayBeShared = true;
  }

  let ceiling = board.saving;
  let nextRate: Candidate | null = null;
  let nextFlat: Candidate | null = null;
  let stackedRates = 0;
  const flats: FlatAmount[] = [];
  for (const candidate of orders) {
    const { stacks, isRate, verdict } = candidate;
    if (verdict === "out") continue;
    const size = largestSize(candidate, board);
    const reach = board.reach(candidate).filter((row) => row.mayBeFree || (stacks && row.mayBeShared));
    if (size === 0 || reach.length === 0) {
      if (verdict === "in") return DEAD_END;
      continue;
    }
    if (verdict === "open") {
      if (isRate) nextRate ??= candidate;
      else nextFlat ??= candidate;
    }
    if (isRate) ceiling += roundingRoom(reach, size, stacks ? stackedRates++ : 0);
    else flats.push({ candidate, size, rows: reach });
    for (const row of reach) {
      if (isRate) row.offer(size, stacks);
      row.mayBeFree &&= verdict !== "in";
      row.mayBeShared ||= stacks;
    }
  }

  let nextSet: Candidate | null = null;
  for (const candidate of sets) {
    const gain = candidate.verdict === "open" ? setGain(candidate, board) : null;
    if (gain === null) continue;
    ceiling += gain;
    nextSet ??= candidate;
  }
  for (const { lot, worth } of rows) ceiling += lot.count * worth;
  const next = nextSet ?? nextRate ?? nextFlat;
  let flatGains = 0;
  for (const flat of flats) flatGains += flatGain(flat, (row) => row.worth);
  if (next) return { ceiling: ceiling + flatGains, next };
  const conflicts = weighConflicts(rows, units, flats);
  return {
    ceiling: ceiling + Math.min(flatGains, conflicts.gain),
    next: nextProductSpecial(board, candidates, conflicts.worst),
  };
}

/** A percentage is rounded once, and each one stacked before it moved every unit by under a cent. */
export function roundingRoom(rows: readonly Row[], percent: number, stackedBefore: number): number {
  return rows.reduce((room, { lot }) => room + (lot.count * stackedBefore * percent) / 100, 0.5);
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
