import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { testDatabase } from "../support/database.ts";
import { serve } from "./support/server.ts";
import { KINDS, LOCATIONS, stockShop } from "./support/shop.ts";
import { crowd, PRODUCTS } from "./support/shoppers.ts";

const ROUNDS = 20;

test.each(KINDS)("on %s, 20 kills during checkouts lose no acknowledged order and no stock", async (kind) => {
  const { location, db } = await stockShop(LOCATIONS[kind](), { products: PRODUCTS });
  // With no other connection open, each start must recover SQLite's log by itself.
  await db.destroy();
  const shoppers = crowd();
  let cutShort = 0;

  let server = await serve(location);
  for (let round = 0; round < ROUNDS; round++) {
    // The pause moves the kill through the steps of the checkouts that are under way.
    const kill = () => sleep(round).then(() => server.stop("SIGKILL"));
    for (const failure of await shoppers.orderUntil(server, 1 + (round % 4), kill))
      expect(failure).toMatch(/^(fetch failed|terminated)$/);
    server = await serve(location);
    cutShort += await shoppers.tryAgain(server);
  }

  expect(cutShort, "checkouts that a kill left unanswered").toBeGreaterThan(0);
  await shoppers.expectBooksAddUp(server, await testDatabase(location));
});
