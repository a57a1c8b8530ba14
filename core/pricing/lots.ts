import type { Cents } from "../model/money.ts";
import type { Special } from "../model/special.ts";
import type { Adjustment, Line } from "./types.ts";

/** Units of one line that have been treated alike so far. Specials split lots and never change one. */
export interface Lot {
  /** An index into the bag's lines. */
  readonly line: number;
  readonly count: number;
  /** Of one unit, after its adjustments. */
  readonly price: Cents;
  /** `shared` units belong to specials that stack, and `locked` units to one that does not. */
  readonly hold: "free" | "shared" | "locked";
  readonly adjustments: readonly Adjustment[];
}

/** Units that a special uses, and what it takes off each. */
export interface Claim {
  lot: Lot;
  count: number;
  amount: Cents;
}

export function lotsOf(lines: readonly Line[]): Lot[] {
  return lines.flatMap(({ count, price }, line) =>
    count > 0 ? { line, count, price, hold: "free" as const, adjustments: [] } : [],
  );
}

export function stacks(special: Special): boolean {
  return special.stacking_setting === "yes";
}

export function isOpenTo(lot: Lot, special: Special): boolean {
  return lot.hold === "free" || (lot.hold === "shared" && stacks(special));
}

export function countOf(lots: readonly { count: number }[]): number {
  return lots.reduce((total, lot) => total + lot.count, 0);
}

export function costOf(lots: readonly Lot[]): Cents {
  return lots.reduce((total, lot) => total + lot.count * lot.price, 0);
}

export function discounted(lot: Lot, special: Special, amount: Cents, count: number = lot.count): Lot {
  return {
    line: lot.line,
    count,
    price: lot.price - amount,
    hold: stacks(special) ? "shared" : "locked",
    adjustments: amount > 0 ? [...lot.adjustments, { specialId: special.id, amount }] : lot.adjustments,
  };
}

/** Carries out a special's claims. One that would save nothing takes no units, and the same list comes back. */
export function settle(lots: readonly Lot[], special: Special, claims: readonly Claim[]): readonly Lot[] {
  if (!claims.some((claim) => claim.count > 0 && claim.amount > 0)) return lots;
  const byLot = new Map<Lot, Claim[]>();
  for (const claim of claims) {
    const earlier = byLot.get(claim.lot);
    if (earlier) earlier.push(claim);
    else byLot.set(claim.lot, [claim]);
  }

  const settled: Lot[] = [];
  for (const lot of lots) {
    const own = byLot.get(lot);
    if (!own) {
      settled.push(lot);
      continue;
    }
    let left = lot.count;
    for (const { count, amount } of own) {
      if (count > 0) settled.push(discounted(lot, special, amount, count));
      left -= count;
    }
    // A spread would give lots a second shape, and slow down every loop over them.
    const { line, price, hold, adjustments } = lot;
    if (left > 0) settled.push(left === lot.count ? lot : { line, count: left, price, hold, adjustments });
  }
  return settled;
}
