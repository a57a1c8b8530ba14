import { expect, test } from "vitest";
import { expectRefusal } from "../../../support/api-client.ts";
import { aStore, hours } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { at } from "../../../support/time.ts";

test("a store answers in dollars, with its modes and currency", async () => {
  const shop = await openShop({
    store: {
      country_code: "CA",
      pickup_minimum: 2550,
      curbside_pickup_setting: "allowed",
      delivery_zipcodes: [{ zipcode: "80202", fee: 499 }],
    },
  });
  expect((await shop.read("/stores/1")).store).toMatchObject({
    id: 1,
    name: "Test Shop",
    currency: "CAD",
    reservation_modes: ["pickup", "curbside"],
    pickup_minimum: 25.5,
    delivery_zipcodes: [{ zipcode: "80202", fee: 4.99, min_amount: 0 }],
  });
});

test("a stored record opens with defaults for what it lacks, and shows nothing unlisted", async () => {
  const shop = await openShop();
  await shop.save({ store: { id: 2, name: "Old", slug: "old", time_zone_identifier: "UTC", pos_key: "k" } });
  const { store } = await shop.read("/stores/2");
  expect(store).toMatchObject({ checkout_age_minimum: 21, pickup_window: 60, currency: "USD" });
  expect(store).not.toHaveProperty("pos_key");
});

test.each([
  "/stores/2",
  "/stores/9007199254740991",
  "/stores/2/reservation_slots/pickup",
  "/stores/2/menu_rows",
  "/stores/2/menu_categories",
  "/stores/2/menu_products",
  "/products/1?store_id=2",
])("%s names a missing store", async (path) => {
  expectRefusal(await (await openShop()).get(path), "store_not_found");
});

test("slots are instants with names, and follow the clock and the hours", async () => {
  const shop = await openShop({ now: at("2026-06-10 19:30") });
  expect(await shop.slots()).toEqual([
    {
      from: "2026-06-11T02:00:00.000Z",
      to: "2026-06-11T03:00:00.000Z",
      display_name: "Today, 8:00 PM – 9:00 PM",
    },
  ]);
  expect(await shop.slots("delivery")).toEqual([]);

  shop.clock.now = at("2026-06-10 21:00");
  expect(await shop.slots()).toEqual([]);

  await shop.save({
    store: aStore({ allow_off_hours_ordering: true, pickup_hours: hours("10:00", "11:00") }),
  });
  expect((await shop.slots()).map((slot) => slot.display_name)).toEqual(["Thursday, 10:00 AM – 11:00 AM"]);
});
