import type { Cents } from "../model/money.ts";
import type { Special } from "../model/special.ts";
import type { Claim, Lot } from "./lots.ts";
import type { Line, Unmet } from "./types.ts";

/** A special measured against one bag. The search knows these three shapes, and nothing of special types. */
export type Deal = SetDeal | UnitDeal | OrderDeal;

export type DealMaker = (special: Special, lines: readonly Line[]) => Deal | Unmet;

/** One answer for each of the bag's lines. */
export type LineMask = readonly boolean[];

interface Covering {
  special: Special;
  /** The lines whose units it may use. */
  covers: LineMask;
}

/** A lot, and the most that one of its units could save through other specials. */
export interface Appraisal {
  readonly lot: Lot;
  readonly worth: number;
}

/** Uses several units together. */
export interface SetDeal extends Covering {
  shape: "set";
  /** Both are given only the covered lots that stacking leaves open. */
  claims(lots: readonly Lot[]): Claim[];
  /**
   * At least what it could save on these units or on any part of them, less the worth of the units that
   * it would use. Null when it cannot apply. Too low an answer makes the search miss the best price.
   */
  mostGain(lots: readonly Appraisal[]): number | null;
}

/** Comes off each unit by itself. */
export interface UnitDeal extends Covering {
  shape: "unit";
}

/** Comes off the covered units together, and is spread over them. */
export interface OrderDeal extends Covering {
  shape: "order";
  phase: "group" | "cart";
  /** The lines that count towards `minimum`. */
  reads: LineMask;
  /** `size` is in percent or in cents, as the discount type says. The largest one reached applies. */
  tiers: readonly { minimum: Cents; size: number }[];
}

export function sizeAt({ tiers }: OrderDeal, spend: Cents): number {
  let largest = 0;
  for (const { minimum, size } of tiers) if (spend >= minimum && size > largest) largest = size;
  return largest;
}
