import type { Cents } from "../../model/money.ts";
import type { Deal, OrderDeal, SetDeal, UnitDeal } from "../deal.ts";
import { isOpenTo, type Lot, stacks } from "../lots.ts";
import { Row } from "./row.ts";

/** A special during the search. */
export interface Candidate<D extends Deal = Deal> {
  readonly deal: D;
  /** Its place in applying order. */
  readonly rank: number;
  readonly stacks: boolean;
  readonly isRate: boolean;
  verdict: "open" | "in" | "out";
  /** Scratch space of the estimates. */
  score: number;
}

export interface Candidates {
  all: Candidate[];
  sets: Candidate<SetDeal>[];
  units: Candidate<UnitDeal>[];
  orders: Candidate<OrderDeal>[];
}

export function candidatesOf(deals: readonly Deal[]): Candidates {
  const all = deals.map(
    (deal, rank): Candidate => ({
      deal,
      rank,
      stacks: stacks(deal.special),
      isRate: deal.special.discount_type === "percent",
      verdict: "open",
      score: 0,
    }),
  );
  const shaped = <Shape extends Deal["shape"]>(shape: Shape): Candidate<Deal & { shape: Shape }>[] =>
    all.filter(
      (candidate): candidate is Candidate<Deal & { shape: Shape }> => candidate.deal.shape === shape,
    );
  return { all, sets: shaped("set"), units: shaped("unit"), orders: shaped("order") };
}

/** What a bundle or bulk special would do if it came next. */
export interface Move {
  saving: Cents;
  uses: { row: Row; count: number }[];
}

/** The bag after the bundle and bulk specials that are in. Many branches meet one board, so it remembers. */
export class Board {
  readonly lots: readonly Lot[];
  readonly saving: Cents;
  /** Without the lots that are locked. */
  readonly rows: readonly Row[];
  readonly next = new Map<Candidate, Board>();
  readonly #reach: (readonly Row[] | undefined)[] = [];
  readonly #moves: (Move | undefined)[] = [];

  /** Rows of lots that did not change are taken from the board before. */
  constructor(lots: readonly Lot[], saving: Cents, { units }: Candidates, before?: Board) {
    this.lots = lots;
    this.saving = saving;
    this.rows = lots
      .filter((lot) => lot.hold !== "locked")
      .map((lot) => before?.rows.find((row) => row.lot === lot) ?? new Row(lot, units));
  }

  /** The rows that a special covers and that stacking leaves open to it. */
  reach({ deal, rank }: Candidate): readonly Row[] {
    this.#reach[rank] ??= this.rows.filter(({ lot }) => deal.covers[lot.line] && isOpenTo(lot, deal.special));
    return this.#reach[rank];
  }

  move(candidate: Candidate<SetDeal>): Move {
    const known = this.#moves[candidate.rank];
    if (known) return known;
    const rows = this.reach(candidate);
    const move: Move = { saving: 0, uses: [] };
    for (const { lot, count, amount } of candidate.deal.claims(rows.map((row) => row.lot))) {
      const row = rows.find((it) => it.lot === lot);
      if (row) move.uses.push({ row, count });
      move.saving += count * amount;
    }
    this.#moves[candidate.rank] = move;
    return move;
  }
}
