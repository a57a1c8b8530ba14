import assert from "node:assert/strict";
import { priceCart } from "../../core/pricing/price-cart.ts";
import type { PricingInput } from "../../core/pricing/types.ts";
import { figure, type Row, type Settings } from "../row.ts";
import { median, quantile } from "../support/statistics.ts";
import { busyShop, diceFor, times } from "./bags.ts";
import { cappedCover, everythingStacks, rivalBundles, subsetSum } from "./hard-bags.ts";

const TARGET_MS = 5;
const HARD_BAGS = [subsetSum, rivalBundles, cappedCover, everythingStacks];

interface Timing {
  median: number;
  text: string;
}

/** Prices each bag once in this process, with no remembered search. */
export async function pricing({ quick }: Settings): Promise<Row[]> {
  const busy = (count: number, lines: number, cap: number | null): PricingInput[] =>
    times(quick ? Math.ceil(count / 3) : count, (seed) => busyShop(diceFor(seed), lines, cap));
  // Other bags than the measured ones warm the compiler up, as a running server's would.
  for (let seed = 1000; seed < 1100; seed++) priceCart(busyShop(diceFor(seed), 20, seed % 2 ? 3 : null));

  const usual = time(busy(300, 20, null));
  const others: [string, PricingInput[]][] = [
    ["The same, at most 3 specials a bag", busy(300, 20, 3)],
    ["The same, 5 lines", busy(300, 5, null)],
    ["The same, 100 lines", busy(10, 100, null)],
    ["Bags built to defeat the search", HARD_BAGS.flatMap((make) => times(3, (seed) => make(diceFor(seed))))],
  ];
  return [
    {
      measure: "Pricing a bag of 20 lines against 50 specials",
      baseline: "",
      ours: usual.text,
      target: `median about ${TARGET_MS} ms`,
      met: usual.median <= TARGET_MS,
    },
    ...others.map(([measure, bags]) => ({
      measure,
      baseline: "",
      ours: time(bags).text,
      target: "",
      met: null,
    })),
  ];
}

function time(bags: readonly PricingInput[]): Timing {
  let proven = 0;
  const samples = bags.map((bag) => {
    const start = performance.now();
    const { exact, applied, totals } = priceCart(bag);
    const took = performance.now() - start;
    const saved = applied.reduce((sum, { amount }) => sum + amount, 0);
    assert(saved > 0 && saved === totals.discountTotal, "The specials must add up to the bag's discount.");
    if (exact) proven++;
    return took;
  });
  const [middle, slowest] = [median(samples), quantile(samples, 1)];
  return {
    median: middle,
    text: `median ${figure(middle, 1)} ms, slowest ${figure(slowest)} ms; ${proven} of ${bags.length} proven cheapest`,
  };
}
