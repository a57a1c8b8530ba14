import { expect, test } from "vitest";
import { ALL_MODES, bagWith, deliveryBag, HOME } from "../../../support/all-modes.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aCustomer, aSpecial, aStore } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { at } from "../../../support/time.ts";

const storedOrder = (shop) => shop.db.selectFrom("reservations").selectAll().executeTakeFirstOrThrow();

/** Finds every address at `place`, and counts its calls. */
function geocoderAt(place) {
  const geocoder = {
    calls: 0,
    isDown: false,
    async geocode() {
      geocoder.calls++;
      if (geocoder.isDown) throw new Error("down");
      return [
        { houseNumber: "1", street: "Main St", city: "Denver", state: "CO", zipcode: "80202", ...place },
      ];
    },
  };
  return geocoder;
}

test("a delivery keeps its address, fee and tip", async () => {
  const shop = await openShop({ store: { ...ALL_MODES, sales_tax_rate: 10 } });
  const cart = await deliveryBag(shop, { tip_amount: 3 });
  expect(ok(await shop.checkout(cart)).reservation).toMatchObject({
    reservation_mode: "delivery",
    delivery_address: HOME,
    pos_cart: { delivery_fee: 5, tip_amount: 3, sales_tax: 2, total: 30 },
  });
});

test("the mode, address and tip may all come with the checkout", async () => {
  const shop = await openShop({ store: ALL_MODES });
  const order = { reservation_mode: "delivery", delivery_address: HOME, tip_amount: 2, expected_total: 27 };
  const { reservation } = ok(await shop.checkout(await bagWith(shop, {}), order));
  expect(reservation).toMatchObject({ delivery_address: HOME, amount: 27 });
});

test("a pickup keeps no address or tip from an earlier choice", async () => {
  const shop = await openShop({ store: ALL_MODES });
  const cart = await deliveryBag(shop, { tip_amount: 3 });
  const { reservation } = ok(await shop.checkout(cart, { reservation_mode: "pickup", expected_total: 20 }));
  expect(reservation).toMatchObject({ delivery_address: null, amount: 20 });
});

test.each([
  ["no address", {}, "address_required"],
  ["half an address", { delivery_address: { ...HOME, city: "" } }, "address_invalid"],
  ["an address out of range", { delivery_address: { ...HOME, zipcode: "80301" } }, "cannot_deliver"],
  ["a total without the fee", { delivery_address: HOME, expected_total: 20 }, "total_changed"],
  ["an outsize tip", { delivery_address: HOME, tip_amount: 600, expected_total: 625 }, "tip_invalid"],
])("a delivery with %s places nothing", async (_, send, code) => {
  const shop = await openShop({ store: ALL_MODES });
  const cart = await bagWith(shop, { reservation_mode: "delivery" });
  expectRefusal(await shop.checkout(cart, { expected_total: 25, ...send }), code);
  expect(await shop.reload(cart)).toEqual(cart);
});

test("the area's minimum and lead time hold at checkout", async () => {
  const delivery_zipcodes = [{ zipcode: "80202", min_amount: 2000, lead_time_minutes: 120 }];
  const shop = await openShop({ store: { ...ALL_MODES, delivery_zipcodes } });
  const cart = await deliveryBag(shop);
  const [, tooSoon, soonest] = await shop.slots("delivery");
  expectRefusal(await shop.checkout(cart, { slot: tooSoon }), "slot_unavailable");
  const small = ok(await shop.add(1, await deliveryBag(shop))).cart;
  expectRefusal(
    await shop.checkout(small, { slot: soonest }),
    "below_minimum",
    "delivery purchase of $20.00",
  );
  ok(await shop.checkout(cart, { slot: soonest }));
});

const NEARBY = { ...ALL_MODES, delivery_zipcodes: [], delivery_radius: 5, lat: 39.75, long: -105 };

test("coordinates from the client cannot bring an address into range", async () => {
  const shop = await openShop({ store: NEARBY, geocoder: geocoderAt({ lat: 41, lng: -105 }) });
  const order = { reservation_mode: "delivery", delivery_address: { ...HOME, lat: 39.75, lng: -105 } };
  expectRefusal(await shop.checkout(await shop.fillBag(1), order), "cannot_deliver");
});

test("an address is geocoded once, so a later outage stops neither the order nor its retry", async () => {
  const geocoder = geocoderAt({ lat: 39.76, lng: -105 });
  const shop = await openShop({ store: NEARBY, geocoder });
  const cart = await deliveryBag(shop);
  geocoder.isDown = true;
  const first = ok(await shop.checkout(cart, { delivery_address: cart.delivery_address }));
  expect(ok(await shop.checkout(cart, { delivery_address: HOME }))).toEqual(first);
  expect(geocoder.calls).toBe(1);
});

test("the mode's required agreements must be accepted, and are kept as worded", async () => {
  const checkout_agreement_versions = [
    { id: 1, label: "I am of age" },
    { id: 2, label: "Send me offers", consent_requirement: "optional" },
    { id: 3, label: "I will be home", reservation_mode: "delivery" },
  ];
  const shop = await openShop({ store: { checkout_agreement_versions } });
  const cart = await shop.fillBag(1);
  expectRefusal(await shop.checkout(cart, { agreement_ids: [2] }), "agreement_required", "I am of age");
  ok(await shop.checkout(cart, { agreement_ids: [1, 3, 99] }));
  expect(JSON.parse((await storedOrder(shop)).agreements)).toMatchObject([{ id: 1, label: "I am of age" }]);
});

test("an enforced ban on guests holds whatever mode or user the client claims", async () => {
  const shop = await openShop({ store: { guest_checkout_setting: { disabled: true, enforced: true } } });
  const cart = await shop.fillBag(1);
  expectRefusal(await shop.checkout(cart, { app_mode: "headless", user_id: 1 }), "sign_in_required");
  await shop.save({ store: aStore({ guest_checkout_setting: { disabled: true } }) });
  ok(await shop.checkout(cart, { app_mode: "headless" }));
});

test("where the shopper came from is stored, and not sent back", async () => {
  const shop = await openShop();
  const attribution = { referrer: "https://news.example/a", utm_source: "mail", gclid: "g1" };
  const order = {
    app_mode: "embedded",
    tests: { feeLabel: "on" },
    customer: aCustomer({ externalId: "u-7" }),
    attribution: { ...attribution, session: "x" },
  };
  const answer = ok(await shop.checkout(await shop.fillBag(1), order));
  const stored = await storedOrder(shop);
  expect(stored).toMatchObject({ app_mode: "embedded", external_id: "u-7" });
  expect(JSON.parse(stored.attribution)).toEqual({ ...attribution, test_feeLabel: "on" });
  expect(JSON.stringify(answer)).not.toContain("news.example");
});

test.each([
  ["store is no longer accepting", "store_closed", { now: "2026-06-10 22:00" }],
  ["store is no longer accepting", "store_closed", { save: { store: aStore({ ordering_paused: true }) } }],
  ["time is no longer available", "no_slots", { now: "2026-06-10 20:30" }],
  ["on your cart have changed", "total_changed", { save: { specials: [aSpecial()] } }],
])("a refusal holds the phrase %j beside %s", async (phrase, code, { now, save }) => {
  const shop = await openShop();
  const request = await shop.checkoutRequest(await shop.fillBag(1));
  if (now) shop.clock.now = at(now);
  if (save) await shop.save(save);
  expectRefusal(await shop.post("/carts/checkout", request), code, phrase);
});

test("a whole-day slot fills although it began this morning", async () => {
  const shop = await openShop({
    store: { display_pickup_windows_by_day: true, pickup_max_orders_per_window: 1 },
  });
  const { slot } = await shop.order(1);
  expect(slot).toEqual({ from: "2026-06-10T15:00:00.000Z", to: "2026-06-11T03:00:00.000Z", all_day: true });
  expectRefusal(await shop.checkout(await shop.fillBag(1), { slot }), "no_slots");
});
