import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { figure, type Row, type Settings } from "./row.ts";
import { type Call, callApi, send } from "./support/http.ts";
import { openShop, signInAsOwner } from "./support/shop.ts";
import { Shoppers } from "./support/shopper.ts";
import { interleaved, median } from "./support/statistics.ts";

/** What the smallest takes is the cost of any import, which would flatter the ratio. */
const [LEAST, FEW, MANY] = [10, 5000, 50_000];
const ON_THE_MENU = 10;
const SHOPPER_PAUSE_MS = 100;
const CATEGORIES = [
  ["Flower", "3.5g"],
  ["Pre-Rolls", "3x0.5g"],
  ["Gummies", "10pk 100mg"],
  ["Vape Carts", "1g"],
];

interface Job {
  id: number;
  status: string;
  problem: { error: string } | null;
  counts: { created: number } | null;
}

interface Run {
  seconds: number;
  megabytes: number;
  slowestMs: number;
}

/** A till's export, uploaded, previewed and applied through the staff API of a new server, while a shopper orders. */
export async function importing({ quick }: Settings): Promise<Row[]> {
  const runs = await interleaved(quick ? 1 : 3, {
    least: () => importRows(LEAST),
    few: () => importRows(FEW),
    many: () => importRows(MANY),
  });
  const row = (measure: string, field: keyof Run, unit: string, isLinear: boolean): Row => {
    const typical = (rounds: Run[]): number => median(rounds.map((it) => it[field]));
    const [least, few, many] = [typical(runs.least), typical(runs.few), typical(runs.many)];
    const cell = (value: number): string => `${figure(value, unit === "s" ? 1 : 0)} ${unit}`;
    const growth = (many - least) / (few - least);
    return {
      measure,
      baseline: cell(few),
      ours: isLinear ? `${cell(many)} (${figure(growth, 1)}x, less a fixed ${cell(least)})` : cell(many),
      target: isLinear ? "at most 10x" : "",
      met: isLinear ? growth <= MANY / FEW : null,
    };
  };
  return [
    row("Import of 50,000 rows against 5,000, preview and apply", "seconds", "s", true),
    row("Its peak memory above the idle server's", "megabytes", "MB", true),
    row("The slowest shopper call meanwhile", "slowestMs", "ms", false),
  ];
}

export function exportOf(count: number): string {
  const rows = Array.from({ length: count }, (_, n) => {
    const [category, size] = CATEGORIES[n % CATEGORIES.length] ?? [];
    return `${n},Brand ${n % 90} - Strain ${n} - ${size},${category},Brand ${n % 90},Hybrid,Sales Floor,20,30,21.4 %,9`;
  });
  return ["SKU,Product,Category,Brand,Strain type,Room,Available,Price,THC,Cost", ...rows].join("\n");
}

async function importRows(count: number): Promise<Run> {
  const shop = await openShop(ON_THE_MENU);
  try {
    const headers = await signInAsOwner(shop);
    const shoppers = new Shoppers(shop);
    const slot = await shoppers.lateSlot();
    let slowestMs = 0;
    const timed = async <T>(call: Promise<T>): Promise<T> => {
      const start = performance.now();
      const answer = await call;
      slowestMs = Math.max(slowestMs, performance.now() - start);
      return answer;
    };
    const order = async (): Promise<void> => {
      const bag = await timed(shoppers.fillBag(1));
      await timed(send(shop, "/api/v1/carts/checkout", { body: { ...bag, slot } }));
    };
    const staff = async (path: string, call?: Call): Promise<Job> =>
      (await callApi<{ import: Job }>(shop, `/staff/stores/1/imports${path}`, { ...call, headers })).import;
    const step = async (path: string, body: string): Promise<Job> => {
      let job = await staff(path, { body });
      while (job.status === "reading" || job.status === "applying") {
        await order();
        await sleep(SHOPPER_PAUSE_MS);
        job = await timed(staff(`/${job.id}`));
      }
      assert.equal(job.counts?.created, count, job.problem?.error);
      return job;
    };

    await order();
    slowestMs = 0;
    const [file, idle, start] = [exportOf(count), await shop.usage(), performance.now()];
    await step(`/${(await step("", file)).id}/apply`, "");
    const seconds = (performance.now() - start) / 1000;
    const { peakMegabytes } = await shop.usage();

    const { total } = await callApi<{ total: number }>(shop, "/stores/1/menu_products");
    assert.equal(total, count + ON_THE_MENU, "The menu lacks imported products.");
    await shoppers.checkStock();
    return { seconds, megabytes: peakMegabytes - idle.megabytes, slowestMs };
  } finally {
    await shop.stop();
  }
}
