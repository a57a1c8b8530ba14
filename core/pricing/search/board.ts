import type { Cents } from "../../model/money.ts";
import type { Deal, OrderDeal, SetDeal, UnitDeal } from "../deal.ts";
import { amountOff } from "../discount.ts";
import { isOpenTo, type Lot, stacks } from "../lots.ts";

/** A special during the search. */
export interface Candidate<D extends Deal = Deal> {
  readonly deal: D;
  readonly stacks: boolean;
  verdict: "open" | "in" | "out";
  /** Scratch space for ranking the open candidates. */
  score: number;
}

export interface Candidates {
  all: Candidate[];
  sets: Candidate<SetDeal>[];
  units: Candidate<UnitDeal>[];
  orders: Candidate<OrderDeal>[];
}

/** A lot, with what the latest estimate found out about one of its units. */
export interface Row {
  readonly lot: Lot;
  /** The product specials that do not stack, best first. */
  readonly singles: readonly { candidate: Candidate; amount: Cents }[];
  readonly stackers: readonly Candidate[];
  /** What product specials take off with only those that are in. */
  sure: Cents;
  sureStacked: Cents;
  /** The most that it could save through product specials and percentages off the order. */
  worth: number;
  stackedPrice: number;
  mayBeFree: boolean;
  mayBeShared: boolean;
  /** The open product special that decides most about it. */
  undecided: Candidate | null;
  /** True when an order special that is in counts on it. */
  contested: boolean;
}

/** The bag after the bundle and bulk specials that are in. */
export interface Board {
  readonly lots: readonly Lot[];
  readonly saving: Cents;
  /** Without the lots that are locked. */
  readonly rows: readonly Row[];
  /** The boards that one more special leads to, which many branches meet again. */
  readonly next: Map<Candidate, Board>;
}

export function candidatesOf(deals: readonly Deal[]): Candidates {
  const all = deals.map(
    (deal): Candidate => ({ deal, stacks: stacks(deal.special), verdict: "open", score: 0 }),
  );
  const shaped = <Shape extends Deal["shape"]>(shape: Shape): Candidate<Deal & { shape: Shape }>[] =>
    all.filter(
      (candidate): candidate is Candidate<Deal & { shape: Shape }> => candidate.deal.shape === shape,
    );
  return { all, sets: shaped("set"), units: shaped("unit"), orders: shaped("order") };
}

/** Rows of lots that did not change are taken from the board before. */
export function boardOf(lots: readonly Lot[], saving: Cents, { units }: Candidates, before?: Board): Board {
  const known = new Map(before?.rows.map((row) => [row.lot, row]));
  const rows = lots.filter((lot) => lot.hold !== "locked").map((lot) => known.get(lot) ?? rowOf(lot, units));
  return { lots, saving, rows, next: new Map() };
}

function rowOf(lot: Lot, units: readonly Candidate[]): Row {
  const offers = units
    .filter(({ deal }) => deal.covers[lot.line] && isOpenTo(lot, deal.special))
    .map((candidate) => ({ candidate, amount: amountOff(candidate.deal.special, lot.price) }))
    .filter(({ amount }) => amount > 0);
  return {
    lot,
    singles: offers.filter(({ candidate }) => !candidate.stacks).sort((a, b) => b.amount - a.amount),
    stackers: offers.map(({ candidate }) => candidate).filter((candidate) => candidate.stacks),
    sure: 0,
    sureStacked: 0,
    worth: 0,
    stackedPrice: lot.price,
    mayBeFree: false,
    mayBeShared: false,
    undecided: null,
    contested: false,
  };
}
