import type { Cents } from "../../model/money.ts";
import { amountOff } from "../discount.ts";
import type { Lot } from "../lots.ts";
import type { Candidate } from "./board.ts";

/** A lot during the search, with what the latest estimate found out about one of its units. */
export class Row {
  readonly lot: Lot;
  /** The lot's own, one step nearer. A row is never locked, so one that is not free is shared. */
  readonly line: number;
  readonly count: number;
  readonly price: Cents;
  readonly isFree: boolean;
  /** The product specials that do not stack, best first. */
  readonly singles: { candidate: Candidate; amount: Cents }[] = [];
  readonly stackers: Candidate[] = [];
  readonly productSpecials: Candidate[] = [];

  /** The version of its line for which the next group of fields holds. */
  #version = -1;
  /** What product specials take off at most, and with only those that are in. */
  mostSingle: Cents = 0;
  mostStacked: Cents = 0;
  sure: Cents = 0;
  sureStacked: Cents = 0;
  mayStack = false;
  /** The open product special that decides most about it, and the most that comes off without that one. */
  undecided: Candidate | null = null;
  mostWithout: Cents = 0;

  /** The most that it could save through product specials and percentages off the order. */
  worth = 0;
  /** The same through a percentage that does not stack, and through everything that does. */
  rateWorth = 0;
  stackedWorth = 0;
  mayBeFree = false;
  mayBeShared = false;
  /** The rank of the first open bundle or bulk special that may use it. */
  wantedBy = 0;

  constructor(lot: Lot, productSpecials: readonly Candidate[]) {
    this.lot = lot;
    this.line = lot.line;
    this.count = lot.count;
    this.price = lot.price;
    this.isFree = lot.hold === "free";
    for (const candidate of productSpecials) {
      const isOpen = candidate.deal.covers[lot.line] && (this.isFree || candidate.stacks);
      const amount = isOpen ? amountOff(candidate.discount, lot.price) : 0;
      if (amount === 0) continue;
      this.productSpecials.push(candidate);
      if (candidate.stacks) this.stackers.push(candidate);
      else this.singles.push({ candidate, amount });
    }
    this.singles.sort((a, b) => b.amount - a.amount);
  }

  /** Starts an estimate from the product specials alone. */
  reset(version: number): void {
    if (this.#version !== version) this.#weighProductSpecials();
    this.#version = version;
    this.rateWorth = 0;
    this.stackedWorth = this.mostStacked;
    this.worth = Math.max(this.mostSingle, this.mostStacked);
    this.mayBeFree = this.isFree && this.sure === 0;
    this.mayBeShared = !this.isFree || this.mayStack;
    this.wantedBy = -1;
  }

  /** Counts in a percentage off the order. */
  offer(percent: number, stacks: boolean): void {
    const { price } = this;
    if (stacks) this.stackedWorth += ((price - this.stackedWorth) * percent) / 100;
    else if (price * percent > this.rateWorth * 100) this.rateWorth = (price * percent) / 100;
    // Math.max is several times slower on fractions, and this is the search's busiest line.
    const offered = stacks ? this.stackedWorth : this.rateWorth;
    if (offered > this.worth) this.worth = offered;
  }

  /** How much of its worth it would lose without `undecided`. */
  lead(): number {
    const withOrder = this.stackedWorth > this.mostStacked ? this.stackedWorth : 0;
    return this.undecided ? this.worth - Math.max(this.mostWithout, this.rateWorth, withOrder) : 0;
  }

  #weighProductSpecials(): void {
    let top: Candidate | null = null;
    let [mostSingle, nextSingle, sureSingle] = [0, 0, 0];
    for (const { candidate, amount } of this.singles) {
      if (candidate.verdict === "out") continue;
      if (top) nextSingle ||= amount;
      top ??= candidate;
      mostSingle ||= amount;
      if (candidate.verdict === "in") sureSingle ||= amount;
    }
    this.mostSingle = mostSingle;
    this.mostStacked = this.#stacked("open", null);
    this.sureStacked = this.#stacked("in", null);
    this.sure = Math.max(sureSingle, this.sureStacked);
    this.mayStack = this.mostStacked > 0 && this.mostStacked >= sureSingle;

    this.undecided = mostSingle > this.sure ? top : null;
    this.mostWithout = Math.max(nextSingle, this.mostStacked);
    if (!this.mayStack || mostSingle > this.mostStacked) return;
    let least = Infinity;
    for (const candidate of this.stackers) {
      const without = candidate.verdict === "open" ? this.#stacked("open", candidate) : Infinity;
      if (without >= least) continue;
      least = without;
      this.undecided = candidate;
      this.mostWithout = Math.max(mostSingle, without);
    }
  }

  /** What comes off through the stackers that are in, and with `open` through the open ones too. */
  #stacked(counting: "in" | "open", except: Candidate | null): Cents {
    let { price } = this;
    for (const candidate of this.stackers) {
      const counts = candidate.verdict === "in" || candidate.verdict === counting;
      if (counts && candidate !== except) price -= amountOff(candidate.discount, price);
    }
    return this.price - price;
  }
}
