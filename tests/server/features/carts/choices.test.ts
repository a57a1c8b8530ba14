import { expect, test } from "vitest";
import { ALL_MODES, bagWith, deliveryBag, HOME } from "../../../support/all-modes.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aProduct, aSpecial } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";

const blockers = (cart) => cart.checkout_blockers.map((blocker) => blocker.code);

test("delivery needs an address, then a minimum, and becomes free", async () => {
  const shop = await openShop({ store: ALL_MODES });
  let { cart } = ok(await shop.choose(await shop.fillBag(1), { reservation_mode: "delivery" }));
  expect([blockers(cart), cart.delivery]).toEqual([["address_required"], null]);

  ({ cart } = ok(await shop.choose(cart, { delivery_address: HOME })));
  expect(blockers(cart)).toEqual(["below_minimum"]);
  expect(cart).toMatchObject({
    delivery_address: HOME,
    delivery: { can_deliver: true, minimum: 20, fee: 5 },
    free_delivery_remaining: 40,
    pos_cart: { delivery_fee: 5, total: 15 },
  });

  ({ cart } = ok(await shop.add({ product_id: 1, count: 5 }, cart)));
  expect(cart).toMatchObject({ checkout_blockers: [], delivery_fee_amount: 0, pos_cart: { total: 50 } });
  expect(await shop.reload(cart)).toEqual(cart);
});

test("the address and tip wait out a change of mode, and null clears them", async () => {
  const shop = await openShop({ store: ALL_MODES });
  const cart = await deliveryBag(shop, { tip_amount: "4.50" });
  expect(cart).toMatchObject({ tip_amount: "4.5", pos_cart: { tip_amount: 4.5, total: 29.5 } });
  const choose = async (choices) => ok(await shop.choose(cart, choices)).cart;

  const pickup = await choose({ reservation_mode: "pickup" });
  expect(pickup).toMatchObject({ tip_amount: "0.0", delivery: null, pos_cart: { total: 20 } });
  expect(await choose({ reservation_mode: "delivery", delivery_address: { street: " " } })).toEqual(cart);
  expect(await choose({ delivery_address: null, tip_amount: null })).toMatchObject({
    delivery_address: null,
    pos_cart: { total: 20 },
  });
});

test("an address out of range is kept, and blocks checkout", async () => {
  const shop = await openShop({ store: ALL_MODES });
  const cart = await deliveryBag(shop, { delivery_address: { ...HOME, zipcode: "80301" } });
  expect(cart.checkout_blockers).toEqual([{ code: "cannot_deliver", message: "Outside of delivery range" }]);
});

test.each([
  [{ reservation_mode: "curbside" }, "mode_unavailable"],
  [{ reservation_mode: "delivery", delivery_address: { street: "1 Main St" } }, "address_invalid"],
  [{ tip_amount: 2 }, "tip_invalid"],
  [{ reservation_mode: "delivery", tip_amount: 500.01 }, "tip_invalid"],
  [{ payment_method: "Cheque" }, "payment_method_unavailable"],
])("%j is refused with %s and changes nothing", async (choices, code) => {
  const shop = await openShop({ store: { ...ALL_MODES, curbside_pickup_setting: "not_allowed" } });
  const cart = await shop.fillBag(1);
  expectRefusal(await shop.choose(cart, choices), code);
  expect(await shop.reload(cart)).toEqual(cart);
});

test("a new bag starts in a mode that the store offers", async () => {
  const shop = await openShop({ store: { ...ALL_MODES, pickup: false } });
  expect((await shop.fillBag(1)).reservation_mode).toBe("delivery");
});

test("a preview prices another mode and address, and keeps neither", async () => {
  const shop = await openShop({
    store: { ...ALL_MODES, sales_tax_rate: 10 },
    specials: [aSpecial({ reservation_modes: ["delivery"] })],
  });
  const cart = await shop.fillBag(1);
  const flat = `reservation_mode=delivery&${new URLSearchParams(HOME)}`;
  const nested = `reservation_mode=delivery&delivery_address=${encodeURIComponent(JSON.stringify(HOME))}`;

  const { pos_cart } = await shop.read(`/pos_cart?cart_uuid=${cart.uuid}&${flat}`);
  expect(pos_cart).toMatchObject({ delivery_fee: 5, sales_tax: 0.9, total: 14.9 });
  const preview = await shop.read(`/carts?uuid=${cart.uuid}&${nested}`);
  expect(preview.cart).toMatchObject({ pos_cart, special_has_changed: false });
  expect(await shop.read(`/carts/lookup_sales_tax_rate?uuid=${cart.uuid}&${flat}`)).toEqual({
    sales_tax_rate: 10,
    sales_tax_amount: 0.9,
    tax_included: false,
  });
  expect(await shop.reload(cart)).toEqual(cart);
});

test("only cash is rounded, in the bag and in the order", async () => {
  const shop = await openShop({
    store: { country_code: "CA", pickup_payment_options: ["Cash", "Debit"] },
    products: [aProduct({ price: 1001 })],
  });
  const cash = await bagWith(shop, {});
  expect(cash.pos_cart).toMatchObject({ rounding_amount: -0.02, total: 20 });
  expectRefusal(await shop.checkout(cash, { payment_method: "Debit" }), "total_changed", "$20.02");

  const { cart } = ok(await shop.choose(cash, { payment_method: "debit" }));
  expect(cart.payment_method).toBe("Debit");
  expect(ok(await shop.checkout(cart, { payment_method: "Debit" })).reservation.amount).toBe(20.02);
});

test("a client with no cart or address yet may send its blanks", async () => {
  const shop = await openShop({ store: ALL_MODES });
  const { cart } = ok(await shop.add(1, { uuid: "", store: { id: 1 } }));
  expect(cart.products).toMatchObject([{ id: 1, count: 1 }]);
  expect((await shop.read(`/carts?uuid=${cart.uuid}&delivery_address=null`)).cart).toEqual(cart);
});
