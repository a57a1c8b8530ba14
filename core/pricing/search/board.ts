import type { Cents } from "../../model/money.ts";
import type { Discount } from "../../model/special.ts";
import { spendOn } from "../apply.ts";
import type { Deal, OrderDeal, SetDeal, UnitDeal } from "../deal.ts";
import { type Lot, stacks } from "../lots.ts";
import { Row } from "./row.ts";

export type Verdict = "open" | "in" | "out";

/** A special during the search. */
export interface Candidate<D extends Deal = Deal> {
  readonly deal: D;
  /** Its place in applying order. */
  readonly rank: number;
  readonly stacks: boolean;
  readonly isRate: boolean;
  /** A copy, since a whole special is too large an object for quick reads. */
  readonly discount: Discount;
  verdict: Verdict;
  /** Scratch space of the estimates. */
  score: number;
}

export interface Candidates {
  all: Candidate[];
  sets: Candidate<SetDeal>[];
  units: Candidate<UnitDeal>[];
  orders: Candidate<OrderDeal>[];
  /** For each line, how often a verdict on one of its product specials has changed. */
  versions: number[];
}

export function candidatesOf(deals: readonly Deal[]): Candidates {
  const all = deals.map(
    (deal, rank): Candidate => ({
      deal,
      rank,
      stacks: stacks(deal.special),
      isRate: deal.special.discount_type === "percent",
      discount: discountOf(deal.special),
      verdict: "open",
      score: 0,
    }),
  );
  const shaped = <Shape extends Deal["shape"]>(shape: Shape): Candidate<Deal & { shape: Shape }>[] =>
    all.filter(
      (candidate): candidate is Candidate<Deal & { shape: Shape }> => candidate.deal.shape === shape,
    );
  const versions = deals[0]?.covers.map(() => 0) ?? [];
  return { all, sets: shaped("set"), units: shaped("unit"), orders: shaped("order"), versions };
}

function discountOf({
  discount_type,
  discount_percent,
  discount_dollar_amount,
  discount_target_price,
}: Discount): Discount {
  return { discount_type, discount_percent, discount_dollar_amount, discount_target_price };
}

export function decide(candidate: Candidate, verdict: Verdict, { versions }: Candidates): void {
  if (candidate.verdict === verdict) return;
  candidate.verdict = verdict;
  const { shape, covers } = candidate.deal;
  if (shape !== "unit") return;
  for (let line = covers.indexOf(true); line >= 0; line = covers.indexOf(true, line + 1)) {
    versions[line] = (versions[line] ?? 0) + 1;
  }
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
  readonly rows: Row[];
  /** What one estimate takes from the budget, bundles and bulk specials aside. */
  readonly effort: number;
  readonly #known: Map<Lot, Row>;
  readonly #reach: (readonly Row[] | undefined)[];
  readonly #spends: (Cents | undefined)[];
  readonly #moves: (Move | undefined)[];

  /** Rows of lots that did not change are taken from the board before. */
  constructor(lots: readonly Lot[], saving: Cents, { all, sets, units, orders }: Candidates, before?: Board) {
    const known = before ? before.#known : new Map<Lot, Row>();
    this.lots = lots;
    this.saving = saving;
    this.rows = [];
    this.effort = 0;
    for (const lot of lots) {
      if (lot.hold === "locked") continue;
      let row = known.get(lot);
      if (!row) {
        row = new Row(lot, units);
        known.set(lot, row);
      }
      this.rows.push(row);
      this.effort += 4 + 2 * orders.length + row.singles.length + row.stackers.length ** 2;
    }
    this.#known = known;
    this.#reach = new Array(all.length);
    this.#spends = new Array(all.length);
    this.#moves = new Array(sets.length);
  }

  /** The rows that a special covers and that stacking leaves open to it. */
  reach(candidate: Candidate): readonly Row[] {
    return this.#reach[candidate.rank] ?? this.#findReach(candidate);
  }

  #findReach({ deal: { covers }, rank, stacks }: Candidate): readonly Row[] {
    const rows: Row[] = [];
    for (const row of this.rows) if (covers[row.line] && (stacks || row.isFree)) rows.push(row);
    this.#reach[rank] = rows;
    return rows;
  }

  /** What counts towards an order special's threshold, before product specials. */
  spend({ deal, rank }: Candidate<OrderDeal>): Cents {
    this.#spends[rank] ??= spendOn(deal, this.lots);
    return this.#spends[rank];
  }

  move(candidate: Candidate<SetDeal>): Move {
    const known = this.#moves[candidate.rank];
    if (known) return known;
    const rows = this.reach(candidate);
    const move: Move = { saving: 0, uses: [] };
    for (const { lot, count, amount } of candidate.deal.claims(rows.map((row) => row.lot))) {
      const row = this.#known.get(lot);
      if (row) move.uses.push({ row, count });
      move.saving += count * amount;
    }
    this.#moves[candidate.rank] = move;
    return move;
  }
}
