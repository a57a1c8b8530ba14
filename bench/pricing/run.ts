import { cpus } from "node:os";
import { priceCart } from "../../core/pricing/price-cart.ts";
import type { PricingInput } from "../../core/pricing/types.ts";
import { rememberSearch } from "../../server/features/carts/search-memory.ts";
import { busyShop, type Dice, diceFor, times } from "./bags.ts";
import { cappedCover, everythingStacks, rivalBundles, subsetSum } from "./hard-bags.ts";

const SCENARIOS: [name: string, bags: number, make: (dice: Dice) => PricingInput][] = [
  ["20 lines, 50 specials", 300, (dice) => busyShop(dice, 20, null)],
  ["the same, cap of 3", 300, (dice) => busyShop(dice, 20, 3)],
  ["5 lines, 50 specials", 300, (dice) => busyShop(dice, 5, null)],
  ["100 lines, 50 specials", 10, (dice) => busyShop(dice, 100, null)],
  ["subset sum", 5, subsetSum],
  ["rival bundles", 5, rivalBundles],
  ["capped cover", 5, cappedCover],
  ["everything stacks", 5, everythingStacks],
];

interface Sample {
  wall: number;
  cpu: number;
  exact: boolean;
}

function measure(input: PricingInput): Sample {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const { exact } = priceCart(input);
  const { user, system } = process.cpuUsage(usage);
  return { wall: performance.now() - start, cpu: (user + system) / 1000, exact };
}

function quantile(samples: readonly Sample[], clock: "wall" | "cpu", share: number): number {
  const sorted = samples.map((sample) => sample[clock]).sort((a, b) => a - b);
  return Number(sorted[Math.round(share * (sorted.length - 1))]?.toFixed(1));
}

// Other bags than the measured ones warm the compiler up, as a running server's would.
for (let seed = 1000; seed < 1100; seed++) priceCart(busyShop(diceFor(seed), 20, seed % 2 ? 3 : null));

const rows = SCENARIOS.map(([name, bags, make]) => {
  const inputs = times(bags, (seed) => ({ ...make(diceFor(seed)), searches: rememberSearch }));
  const [samples, repeats] = [inputs.map(measure), inputs.map(measure)];
  const figures = {
    exact: `${samples.filter((sample) => sample.exact).length}/${bags}`,
    median: quantile(samples, "wall", 0.5),
    max: quantile(samples, "wall", 1),
    "CPU median": quantile(samples, "cpu", 0.5),
    "CPU p95": quantile(samples, "cpu", 0.95),
    "CPU max": quantile(samples, "cpu", 1),
    "CPU median, again": quantile(repeats, "cpu", 0.5),
  };
  return [name, figures];
});
console.log(`Milliseconds for one bag. Node ${process.version}, ${cpus()[0]?.model}`);
console.table(Object.fromEntries(rows));
