import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuOf, startBareServer } from "./bare/compare.ts";
import { figure, type Row, ratioRow, type Settings } from "./row.ts";
import { load, type Rate, send, textOf } from "./support/http.ts";
import type { Server } from "./support/server.ts";
import { openShop, type Shop } from "./support/shop.ts";
import { Shoppers } from "./support/shopper.ts";
import { interleaved, median } from "./support/statistics.ts";

export const MENU_PAGE = "/embed/stores/1/menu";
export const MENU_API = "/api/v1/stores/1/menu_products";

/** The same address again and again, as most of a shop's visitors ask for it. */
export async function menu(settings: Settings): Promise<Row[]> {
  const [shop, bare] = [await openShop(5000), await startBareServer()];
  try {
    return [
      await compare("Menu page", MENU_PAGE, shop, bare, settings),
      await compare("Menu API", MENU_API, shop, bare, settings),
      await amidOrders(shop, settings),
    ];
  } finally {
    await Promise.all([shop.stop(), bare.stop()]);
  }
}

async function compare(
  name: string,
  path: string,
  shop: Shop,
  bare: Server,
  { quick }: Settings,
): Promise<Row> {
  const answer = await send(shop, path);
  const text = textOf(answer);
  assert(
    shop.products.slice(0, 500).filter((it) => text.includes(it.name)).length > 0,
    `${path} has no product`,
  );
  const { date, connection, "keep-alive": _, "transfer-encoding": __, ...headers } = answer.headers;
  await send(bare, "/answer", { body: { headers, base64: answer.bytes.toString("base64") } });

  const contenders = (duration: number): Record<"bare" | "ours", () => Promise<Rate>> => ({
    bare: () => load(bare, "/answer", { duration }),
    ours: () => load(shop, path, { duration }),
  });
  await interleaved(1, contenders(1));
  const rates = await interleaved(quick ? 2 : 5, contenders(1));
  for (const { bytes } of rates.ours) {
    assert(Math.abs(bytes / (rates.bare[0]?.bytes ?? 0) - 1) < 0.05, `${path} changed its size under load`);
  }
  const size = `${figure(answer.bytes.length / 1000)} kB compressed`;
  // On large answers the load generator limits both servers, so their rates would always agree.
  return ratioRow(`${name}, 5,000 products, ${size}`, cpuOf(rates.bare), cpuOf(rates.ours), "ms CPU", 2);
}

/** Only the views are counted, and the orders take products that the page shows too. */
async function amidOrders(shop: Shop, { quick }: Settings): Promise<Row> {
  const shoppers = new Shoppers(shop);
  const views = async (between: () => Promise<unknown>): Promise<number> => {
    let total = 0;
    for (let round = 0; round < 40; round++) {
      await between();
      // Both wait alike, since a process that has just rested answers more slowly.
      await sleep(5);
      for (let view = 0; view < 10; view++) total += (await send(shop, MENU_PAGE)).ms;
    }
    return total / 400;
  };
  const contenders = {
    quiet: () => views(() => shoppers.fillBag(1)),
    busy: () => views(() => shoppers.order(1)),
  };
  await interleaved(1, contenders);
  const { quiet, busy } = await interleaved(quick ? 1 : 5, contenders);
  return ratioRow(
    "Menu page with an order every ten views, against none",
    median(quiet),
    median(busy),
    "ms",
    1.5,
  );
}
