import { expect, test } from "vitest";
import { DAY } from "../../../../core/model/time.ts";
import { SUMMARISE_SALES } from "../../../../server/features/reports/summaries.ts";
import { ok } from "../../../support/api-client.ts";
import { openShop } from "../../../support/shop.ts";
import { signIn } from "../../../support/staff.ts";

test("a month's summary follows a late change to one of its orders, and a new time zone", async () => {
  const shop = await openShop();
  const [first] = [await shop.order(1), await shop.order(1)];
  shop.clock.now += 40 * DAY;
  await SUMMARISE_SALES.run(shop.services, new AbortController().signal);
  expect(await shop.count("sales_summaries")).toBe(2);

  const owner = await signIn(shop);
  const report = () => owner.read("/staff/stores/1/sales?from=2026-05-20&to=2026-07-10");
  expect((await report()).totals).toMatchObject({ orders: 2, sales: 20 });
  ok(
    await owner.put(`/staff/stores/1/orders/${first.id}/status`, { status: "cancelled", reason: "No-show" }),
  );
  expect(await report()).toMatchObject({ totals: { orders: 1, sales: 10 }, by_product: [{ units: 1 }] });

  ok(await owner.patch("/staff/stores/1", { store: { time_zone_identifier: "Pacific/Guam" } }));
  expect((await report()).by_day.filter(({ orders }) => orders > 0)).toMatchObject([{ date: "2026-06-11" }]);
});

test("an export has each order once, however many share an instant", async () => {
  const shop = await openShop();
  const ids = [];
  for (let order = 0; order < 30; order++) ids.push((await shop.order(1)).id);
  const { text } = await (await signIn(shop)).request("/staff/stores/1/orders.csv");
  expect(
    text
      .trim()
      .split("\r\n")
      .slice(1)
      .map((line) => Number.parseInt(line, 10)),
  ).toEqual(ids);
});
