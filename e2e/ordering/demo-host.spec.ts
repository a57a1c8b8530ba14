import { test } from "../support/demo.ts";
import { expect } from "../support/fixtures.ts";
import { addFromCard, checkOut, passAgeGate } from "../support/shopper.ts";

test("the demo shop's site takes an order", async ({ page, menu, demo }) => {
  await page.goto(demo.host);
  await passAgeGate(menu);
  await menu.getByRole("searchbox").fill("night heron");
  await expect(page).toHaveURL(/night/);
  await addFromCard(menu, "Night Heron");
  await checkOut(menu);
  const orders = await demo.server.db.selectFrom("reservations").select("store_id").execute();
  expect(orders).toContainEqual({ store_id: 1 });
});
