import { pricing } from "./pricing/benchmark.ts";
import type { Benchmark } from "./row.ts";

/** By the names that `npm run bench -- NAME` takes, in the table's order. */
export const BENCHMARKS: Record<string, Benchmark> = {
  pricing,
};
