import { loading } from "./browser/loading.ts";
import { sizes } from "./browser/sizes.ts";
import { weight } from "./browser/weight.ts";
import { busy } from "./busy.ts";
import { checkout } from "./checkout.ts";
import { importing } from "./import.ts";
import { marketplace } from "./marketplace.ts";
import { menu } from "./menu.ts";
import { outbox } from "./outbox.ts";
import { postgres } from "./postgres.ts";
import { pricing } from "./pricing/benchmark.ts";
import type { Benchmark } from "./row.ts";
import { search } from "./search.ts";
import { soak } from "./soak.ts";

/** By the names that `npm run bench -- NAME` takes, in the table's order. */
export const BENCHMARKS: Record<string, Benchmark> = {
  loading,
  sizes,
  weight,
  menu,
  search,
  marketplace,
  checkout,
  busy,
  outbox,
  postgres,
  import: importing,
  soak,
  pricing,
};
