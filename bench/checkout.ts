import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { comparedRates, startBareServer } from "./bare/compare.ts";
import type { Row, Settings } from "./row.ts";
import { anotherShopper, BROWSER_HEADERS, load, type Rate, send, textOf } from "./support/http.ts";
import type { Server } from "./support/server.ts";
import { openShop, type Shop } from "./support/shop.ts";
import { Shoppers } from "./support/shopper.ts";
import { interleaved } from "./support/statistics.ts";

const LINES = 2;
/** Past what any shop needs. */
const TARGET = 300;
/** For the outbox to finish with a round's orders, so that it does not slow the next contender. */
const SETTLING_MS = 1000;

/** Only the checkout call is timed. Its bags are filled beforehand. */
export async function checkout({ quick }: Settings): Promise<Row[]> {
  const [rounds, orders] = quick ? [2, 160] : [5, 320];
  const bare = await startBareServer();
  const [unlimited, limited] = [await openShop(5000, { flags: ["--no-rate-limit"] }), await openShop(5000)];
  const [theirs, others] = [new Shoppers(unlimited), new Shoppers(limited)];
  let bodies: string[] = [];
  const round = async (shop: Shop, shoppers: Shoppers): Promise<Rate> => {
    bodies = await fillBags(shoppers, orders);
    const rate = await post(shop, "/api/v1/carts/checkout", bodies, orders);
    await sleep(SETTLING_MS);
    return rate;
  };
  const contenders = {
    unlimited: () => round(unlimited, theirs),
    limited: () => round(limited, others),
    bare: () => post(bare, "/orders", bodies, 5 * orders),
  };
  try {
    await interleaved(1, contenders);
    const rates = await interleaved(rounds, contenders);
    await Promise.all([theirs.checkStock(), others.checkStock()]);
    const { id } = JSON.parse(textOf(await send(bare, "/orders", { body: "" })));
    assert.equal(id, (rounds + 1) * 5 * orders + 1, "The bare route lost rows.");
    return [
      comparedRates("Durable checkouts", rates.bare, rates.unlimited, TARGET),
      comparedRates("The same with rate limits on", rates.bare, rates.limited, TARGET),
    ];
  } finally {
    await Promise.all([bare, unlimited, limited].map((server) => server.stop()));
  }
}

export async function fillBags(shoppers: Shoppers, count: number): Promise<string[]> {
  const [slot, bodies] = [await shoppers.lateSlot(), [] as string[]];
  while (bodies.length < count) {
    const bags = await Promise.all(Array.from({ length: 8 }, () => shoppers.fillBag(LINES)));
    bodies.push(...bags.map((bag) => JSON.stringify({ ...bag, slot })));
  }
  return bodies;
}

export function post(server: Server, path: string, bodies: readonly string[], amount: number): Promise<Rate> {
  let sent = 0;
  return load(server, path, {
    amount,
    requests: [
      {
        method: "POST",
        setupRequest: (request) => ({
          ...request,
          headers: { ...BROWSER_HEADERS, ...anotherShopper() },
          body: bodies[sent++ % bodies.length],
        }),
      },
    ],
  });
}
