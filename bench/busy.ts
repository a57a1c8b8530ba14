import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { exportOf } from "./import.ts";
import type { Row, Settings } from "./row.ts";
import { figure, noteRow, ratioRow } from "./row.ts";
import { callApi, send, textOf } from "./support/http.ts";
import type { Shop } from "./support/shop.ts";
import { openShop, signInAsOwner } from "./support/shop.ts";
import { Shoppers } from "./support/shopper.ts";
import { interleaved, median, quantile } from "./support/statistics.ts";
import { addYearOfOrders, lastYear } from "./support/year.ts";

const PRODUCTS = 800;
const [FEW_ORDERS, MANY_ORDERS] = [20_000, 200_000];
const PAUSE_MS = 20;

type Nuisance = (isOver: () => boolean) => Promise<void>;

/** A year's reports, and one shopper's checkouts while someone else keeps the server busy. */
export async function busy({ quick }: Settings): Promise<Row[]> {
  const [small, shop] = [await openShop(PRODUCTS), await openShop(PRODUCTS, { stores: 30 })];
  try {
    await addYearOfOrders(small, FEW_ORDERS);
    await addYearOfOrders(shop, MANY_ORDERS);
    const [smallOwner, owner] = [await signInAsOwner(small), await signInAsOwner(shop)];
    const sales = async (server: Shop, headers: Record<string, string>, orders: number): Promise<number> => {
      const answer = await send(server, `/api/v1/staff/stores/1/sales?${lastYear()}`, { headers });
      assert(JSON.parse(textOf(answer)).totals.orders >= 0.99 * orders, "The report lacks orders.");
      return answer.ms;
    };
    const reports = {
      few: () => sales(small, smallOwner, FEW_ORDERS),
      many: () => sales(shop, owner, MANY_ORDERS),
    };
    const first = await interleaved(1, reports);
    const { few, many } = await interleaved(5, reports);
    await small.stop();

    const rows = [
      ratioRow("Sales for a year, 200,000 orders against 20,000", median(few), median(many), "ms", 3),
      noteRow("The same before any day was summarised", `${figure(median(first.many) / 1000, 1)} s`),
    ];
    const shoppers = new Shoppers(shop, 2);
    const seconds = quick ? 3 : 8;
    await checkoutsBeside(shoppers, idle, seconds);
    const nuisances = {
      "a crawler on the marketplace": crawler(shop),
      "a 100-line bag changed in a loop": await bagChanger(shop),
      "a year's export of 200,000 orders": exporter(shop, owner),
      "an import of 50,000 rows": importer(shop, owner),
    };
    for (const [name, nuisance] of Object.entries(nuisances)) {
      const quiet = await checkoutsBeside(shoppers, idle, seconds);
      const beside = await checkoutsBeside(shoppers, nuisance, seconds);
      const row = ratioRow(
        `Checkout's p95 beside ${name}`,
        quantile(quiet, 0.95),
        quantile(beside, 0.95),
        "ms",
        3,
      );
      rows.push({ ...row, ours: `${row.ours}; slowest ${figure(Math.max(...beside))} ms` });
    }
    await shoppers.checkStock();
    return rows;
  } finally {
    await Promise.all([small.stop(), shop.stop()]);
  }
}

/** Until the nuisance has ended, which it does after `seconds` or when its one job is done. */
async function checkoutsBeside(shoppers: Shoppers, nuisance: Nuisance, seconds: number): Promise<number[]> {
  const end = performance.now() + 1000 * seconds;
  let isRunning = true;
  const running = nuisance(() => performance.now() > end).finally(() => {
    isRunning = false;
  });
  running.catch(() => {});
  const times: number[] = [];
  // The pause before each checkout varies, so that it meets the nuisance at any point of its work.
  while (isRunning) times.push(await shoppers.order(2, () => sleep(2 * PAUSE_MS * Math.random())));
  await running;
  return times;
}

const idle: Nuisance = async (isOver) => {
  while (!isOver()) await sleep(PAUSE_MS);
};

/** Follows every link, without pause. */
function crawler(shop: Shop): Nuisance {
  return async (isOver) => {
    const found = new Set(["/", "/sitemap.xml", "/sitemap-market.xml"]);
    for (const path of found) {
      if (isOver()) return;
      const text = textOf(await send(shop, path));
      for (const [, link = ""] of text.matchAll(/href="(\/(?:products|stores|brands|categories)[^"]*)"/g))
        found.add(link.replaceAll("&amp;", "&"));
    }
    assert.fail("The crawler ran out of pages.");
  };
}

async function bagChanger(shop: Shop): Promise<Nuisance> {
  // Gear counts towards no purchase limit.
  const lines = shop.products
    .toSorted(
      (a, b) =>
        Number(b.kind === "gear" || b.kind === "merch") - Number(a.kind === "gear" || a.kind === "merch"),
    )
    .map(({ id, offers }) => ({ product_id: id, price_id: offers[0]?.weight, count: 1 }));
  const body = { store_id: 3, products: lines.slice(0, 100) };
  const { cart } = await callApi<{ cart: { uuid: string; products: typeof lines } }>(shop, "/cart_products", {
    method: "PUT",
    body,
  });
  assert.equal(cart.products.length, 100, "The bag is not full.");
  return async (isOver) => {
    for (let change = 0; !isOver(); change++) {
      const product = { ...lines[change % 50], count: 2 - (Math.floor(change / 50) % 2) };
      await send(shop, "/api/v1/cart_products", { body: { store_id: 3, cart_uuid: cart.uuid, product } });
    }
  };
}

function exporter(shop: Shop, headers: Record<string, string>): Nuisance {
  return async () => {
    const answer = await send(shop, `/api/v1/staff/stores/1/orders.csv?${lastYear()}`, { headers });
    assert(textOf(answer).split("\r\n").length > 0.99 * MANY_ORDERS, "The export lacks orders.");
  };
}

function importer(shop: Shop, headers: Record<string, string>): Nuisance {
  type Job = { id: number; status: string; counts: { created: number } | null };
  const call = async (path: string, body?: string): Promise<Job> =>
    (await callApi<{ import: Job }>(shop, `/staff/stores/4/imports${path}`, { body, headers })).import;
  const step = async (path: string, body: string): Promise<Job> => {
    let job = await call(path, body);
    for (; job.status === "reading" || job.status === "applying"; job = await call(`/${job.id}`))
      await sleep(500);
    assert.equal(job.counts?.created, 50_000);
    return job;
  };
  const file = exportOf(50_000);
  return async () => void (await step(`/${(await step("", file)).id}/apply`, ""));
}
