import assert from "node:assert/strict";
import { MENU_API } from "./menu.ts";
import { diceFor } from "./pricing/bags.ts";
import { figure, type Row, type Settings } from "./row.ts";
import { send, textOf } from "./support/http.ts";
import { searchFor } from "./support/searches.ts";
import { openShop, type Shop } from "./support/shop.ts";
import { interleaved, median, quantile } from "./support/statistics.ts";

const TARGET_MS = 15;
const SEARCHES_A_ROUND = 100;

/** One search at a time over HTTP, the same ones at both sizes. No address comes twice, so no answer is cached. */
export async function search({ quick }: Settings): Promise<Row[]> {
  const [small, large] = [await openShop(5000), await openShop(50_000)];
  const contenders = { small: searcher(small), large: searcher(large) };
  try {
    await interleaved(1, contenders);
    const rounds = await interleaved(quick ? 2 : 5, contenders);
    const at = (size: "small" | "large", share: number): number =>
      median(rounds[size].map((times) => quantile(times, share)));
    const cell = (size: "small" | "large"): string =>
      `p95 ${figure(at(size, 0.95), 1)} ms, median ${figure(at(size, 0.5), 1)} ms`;
    const growth = at("large", 0.95) / at("small", 0.95);
    return [
      {
        measure: "Faceted search with a typo, uncached, 5,000 products",
        baseline: "",
        ours: cell("small"),
        target: `p95 about ${TARGET_MS} ms`,
        met: at("small", 0.95) <= TARGET_MS,
      },
      {
        measure: "The same at 50,000 products",
        baseline: cell("small"),
        ours: `${cell("large")} (${figure(growth, 1)}x)`,
        target: "at most 10x",
        met: growth <= 10,
      },
    ];
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
}

function searcher(shop: Shop): () => Promise<number[]> {
  const dice = diceFor(1);
  const wanted = shop.products.slice(0, 5000);
  const asked = new Set<string>();
  return async () => {
    const times: number[] = [];
    let corrected = 0;
    while (times.length < SEARCHES_A_ROUND) {
      const path = `${MENU_API}?${searchFor(dice.pick(wanted), dice)}`;
      if (asked.has(path)) continue;
      asked.add(path);
      const answer = await send(shop, path);
      const { total, corrected_q } = JSON.parse(textOf(answer));
      if (corrected_q && total > 0) corrected++;
      times.push(answer.ms);
    }
    // Swapping a double letter makes no typo, and a typo may be part of another word.
    assert(corrected > 0.8 * times.length, "Too few searches were corrected and found something.");
    return times;
  };
}
