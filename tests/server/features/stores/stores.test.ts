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
    delivery_zipcodes: [{ zipcode: "80202", fee: 4.99, min_amount: null }],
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

test("a banner shows its words only while it is on", async () => {
  const banner = { enabled: true, message: "Closed on Monday", link: "https://shop.example/news" };
  const shop = await openShop({ store: { banner_message_settings: banner } });
  expect(await shop.read("/stores/1/banner_message_settings")).toEqual({ banner_message_settings: banner });

  await shop.save({ store: aStore({ banner_message_settings: { ...banner, enabled: false } }) });
  const off = { enabled: false, message: null, link: null };
  expect(await shop.read("/stores/1/banner_message_settings")).toEqual({ banner_message_settings: off });
  expect((await shop.read("/stores/1")).store.banner_message_settings).toEqual(off);
});

test("availability tells an open mode from a closed and a fully booked one", async () => {
  const shop = await openShop({
    now: at("2026-06-10 19:30"),
    store: {
      pickup_max_orders_per_window: 1,
      curbside_pickup_setting: "allowed",
      curbside_hours: hours("09:00", "17:00"),
      delivery: true,
      delivery_hours: hours("09:00", "22:00"),
    },
  });
  await shop.order(1);
  expect(await shop.read("/stores/1/availability")).toMatchObject({
    opening: { status: "open", message: "Open until 10:00 PM today", closes_at: "2026-06-11T04:00:00.000Z" },
    modes: [
      { mode: "pickup", available: false, label: "Unavailable", next_slot: null },
      {
        mode: "curbside",
        available: false,
        label: "Closed",
        message: expect.stringContaining("9:00 AM on Thursday"),
      },
      {
        mode: "delivery",
        available: true,
        label: null,
        next_slot: { display_name: "Today, 8:00 PM – 9:00 PM" },
      },
    ],
  });
});

test("delivery slots follow the shopper's zip code", async () => {
  const shop = await openShop({
    store: {
      delivery: true,
      delivery_hours: hours("09:00", "17:00"),
      delivery_zipcodes: [{ zipcode: "80301", lead_time_minutes: 120, last_call_minutes: 60 }],
    },
  });
  const starts = async (query) =>
    (await shop.slots(`delivery${query}`)).map((slot) => slot.display_name.split(" ")[1]);
  expect(await starts("")).toEqual(["12:00", "1:00", "2:00", "3:00", "4:00"]);
  expect(await starts("?user_zipcode=80301")).toEqual(["2:00", "3:00"]);
  expect(await starts("?user_zipcode=80202")).toEqual([]);
});

test("a whole-day window fills up although it began this morning", async () => {
  const shop = await openShop({
    store: { display_pickup_windows_by_day: true, pickup_max_orders_per_window: 1 },
  });
  expect(await shop.slots()).toMatchObject([{ display_name: "Today", all_day: true }]);
  await shop.order(1);
  expect(await shop.slots()).toEqual([]);
});

test("overnight, a slot picked before last call and sent after it is refused", async () => {
  const shop = await openShop({
    now: at("2026-06-10 23:30"),
    store: { pickup_hours: hours("18:00", "02:00"), last_call_interval: 90 },
  });
  const [midnight, slot] = await shop.slots();
  expect(midnight.display_name).toBe("Thursday, 12:00 AM – 1:00 AM");
  const cart = await shop.fillBag(1);

  shop.clock.now = at("2026-06-11 00:30");
  expectRefusal(await shop.checkout(cart, { slot }), "store_closed", "closed until 6:00 PM today");
  shop.clock.now -= 1;
  expect((await shop.checkout(cart, { slot })).status).toBe(200);
});
