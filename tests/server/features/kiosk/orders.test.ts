import { expect, test } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aProduct, aSpecial, aStore, hours } from "../../../support/builders.ts";
import { setUpKiosk } from "../../../support/kiosk.ts";
import { openShop } from "../../../support/shop.ts";
import { at, NOON } from "../../../support/time.ts";

const NO_SLOT = { slot: undefined };

async function openKiosk(settings) {
  const shop = await openShop(settings);
  return { shop, kiosk: await setUpKiosk(shop) };
}

test("an order needs no slot, minimum, photo or account, and takes its stock", async () => {
  const { shop, kiosk } = await openKiosk({
    products: [aProduct({ stock: 3 })],
    store: {
      pickup_minimum: 5000,
      curbside_minimum: 5000,
      pickup_id_required: true,
      pickup_payment_options: ["Debit"],
      guest_checkout_setting: { disabled: true, enforced: true },
    },
  });
  const cart = await kiosk.fillBag(1);
  expect(cart).toMatchObject({
    reservation_mode: "kiosk",
    checkout_blockers: [],
    payment_options: ["Debit"],
  });
  const { reservation } = ok(await kiosk.checkout(cart, NO_SLOT));
  expect(reservation).toMatchObject({ reservation_mode: "kiosk", payment_method: "Debit" });
  expect(Date.parse(reservation.slot.from)).toBe(NOON);
  expect((await shop.product(1)).inventory_each).toBe(2);
});

test("the age limit still holds", async () => {
  const { kiosk } = await openKiosk();
  const request = await kiosk.checkoutRequest(await kiosk.fillBag(1), NO_SLOT);
  request.customer.birthDate = "01/01/2010";
  expectRefusal(await kiosk.post("/carts/checkout", request), "under_age");
});

test.each([
  ["07:59", false],
  ["08:00", true],
  ["21:30", true],
  ["22:00", false],
])("retail hours decide at %s, whatever pickup allows", async (time, isOpen) => {
  const store = { working_hours: hours("08:00", "22:00"), allow_off_hours_ordering: true };
  const { kiosk } = await openKiosk({ store, now: at(`2026-06-10 ${time}`) });
  const answer = await kiosk.checkout(await kiosk.fillBag(1), NO_SLOT);
  if (isOpen) ok(answer);
  else expectRefusal(answer, "store_closed", "Closed until 8:00 AM");
  expect((await kiosk.read("/kiosk/status")).closure === null).toBe(isOpen);
});

test("a pause stops kiosks too", async () => {
  const { kiosk } = await openKiosk({
    store: { ordering_paused: true, ordering_paused_message: "Back at 2." },
  });
  expectRefusal(await kiosk.checkout(await kiosk.fillBag(1), NO_SLOT), "store_closed", "Back at 2.");
});

test("the menu and the bag agree on each mode's specials", async () => {
  const { shop, kiosk } = await openKiosk({
    specials: [
      aSpecial({ id: 1, reservation_modes: ["kiosk"], discount_type: "percent", discount_percent: 20 }),
      aSpecial({ id: 2, reservation_modes: ["pickup"], discount_type: "percent", discount_percent: 50 }),
    ],
  });
  for (const [client, price] of [
    [kiosk, 8],
    [shop, 5],
  ]) {
    expect((await client.product(1)).discounted_price_each).toBe(price);
    expect((await client.fillBag(1)).pos_cart.total).toBe(price);
  }
});

test("claiming the mode without a token gains nothing", async () => {
  const shop = await openShop({ specials: [aSpecial({ reservation_modes: ["kiosk"] })] });
  const product = { product_id: 1, price_id: "each" };
  const { cart } = ok(
    await shop.post("/cart_products", {
      store_id: 1,
      app_mode: "kiosk",
      product,
      kiosk: { id: 1, store_id: 1 },
    }),
  );
  expect(cart).toMatchObject({ reservation_mode: "pickup", applied_specials: [] });
  expectRefusal(await shop.choose(cart, { reservation_mode: "kiosk" }), "invalid_request");
  expectRefusal(await shop.checkout(cart, { ...NO_SLOT, reservation_mode: "kiosk" }), "mode_unavailable");
  expectRefusal(await shop.checkout(cart, { ...NO_SLOT, app_mode: "kiosk" }), "slot_required");
  expectRefusal(await shop.post("/kiosk/reset"), "kiosk_unknown");
});

test("a kiosk's bag is ordered only there, and only for the counter", async () => {
  const { shop, kiosk } = await openKiosk();
  const cart = await kiosk.fillBag(1);
  expectRefusal(await shop.checkout(cart, NO_SLOT), "kiosk_unknown");
  expectRefusal(await (await setUpKiosk(shop)).checkout(cart, NO_SLOT), "kiosk_unknown");
  expectRefusal(await kiosk.choose(cart, { reservation_mode: "pickup" }), "mode_unavailable");
  expect(await shop.count("reservations")).toBe(0);
});

test("a token is good for its own store alone", async () => {
  const { shop, kiosk } = await openKiosk();
  await shop.save({ store: aStore({ id: 2 }), products: [aProduct()] });
  expectRefusal(await kiosk.post("/carts", { store_id: 2 }), "forbidden");
});

test("a reset deletes this kiosk's bags with their uploads, and nobody else's", async () => {
  const { shop, kiosk } = await openKiosk();
  const order = ok(await kiosk.checkout(await kiosk.fillBag(1), NO_SLOT)).reservation;
  const left = await kiosk.fillBag(1);
  ok(await kiosk.uploadDocument(left, "government_id"));
  const others = [await shop.fillBag(1), await (await setUpKiosk(shop)).fillBag(1)];

  expect(ok(await kiosk.post("/kiosk/reset"))).toEqual({ kiosk: { name: "Front door", idle_seconds: 90 } });
  expectRefusal(await kiosk.get(`/carts?uuid=${left.uuid}`), "cart_not_found");
  expect(await shop.count("uploads")).toBe(0);
  for (const cart of others) expect((await shop.reload(cart)).products).toHaveLength(1);
  expect((await shop.receipt(order)).status).toBe("verification");
});
