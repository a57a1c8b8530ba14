import { expect, test } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aCustomer, aProduct, aSpecial, aStore } from "../../../support/builders.ts";
import { connectShop, openShop } from "../../../support/shop.ts";
import { at } from "../../../support/time.ts";

const slot = (from, to) => ({ from: `2026-06-10T${from}:00-06:00`, to: `2026-06-10T${to}:00-06:00` });

test.each([
  [false, 23.3],
  [true, 19.26],
])("bag, order and receipt agree, tax included: %s", async (tax_included, total) => {
  const shop = await openShop({
    store: { sales_tax_rate: 21, tax_included, pickup_payment_options: ["Cash", "Debit"] },
    products: [aProduct({ price: 1070, stock: 5 })],
    specials: [aSpecial()],
  });
  const cart = await shop.fillBag({ product_id: 1, count: 2 });
  const message = "<b>Ring</b> twice'; -- 🌿";
  const answer = ok(
    await shop.checkout(cart, { slot: slot("14:00", "15:00"), payment_method: "debit", message }),
  );

  expect(answer).toMatchObject({ warning_message: null, contact: { is_registered: false } });
  expect(answer.reservation).toMatchObject({
    status: "verification",
    created_at: "2026-06-10T18:00:00.000Z",
    slot: { from: "2026-06-10T20:00:00.000Z", to: "2026-06-10T21:00:00.000Z" },
    customer: { firstName: "Sam" },
    products: cart.products.map(
      ({ max_cart_quantity, max_cart_quantity_each, inventories, ...line }) => line,
    ),
    pos_cart: cart.pos_cart,
    amount: total,
    payment_method: "Debit",
    message,
  });
  expect(await shop.receipt(answer.reservation)).toEqual(answer.reservation);
  expect((await shop.product(1)).inventory_each).toBe(3);
});

test("contact details are stored tidily and never sent back", async () => {
  const shop = await openShop();
  const cart = await shop.fillBag(1);
  const answer = ok(await shop.checkout(cart, { customer: aCustomer({ email: " Sam@Example.com " }) }));
  expect(await shop.db.selectFrom("reservations").selectAll().execute()).toMatchObject([
    {
      last_name: "Shopper",
      email: "sam@example.com",
      phone: "3035550142",
      birth_date: "1990-04-20",
      total: 1000,
    },
  ]);
  for (const secret of ["Shopper", "example.com", "5550142", "1990-04", cart.uuid]) {
    expect(JSON.stringify([answer, await shop.receipt(answer.reservation)])).not.toContain(secret);
  }
});

test.each([
  { name: "no slot", send: { slot: null }, code: "slot_required", text: "time is required" },
  {
    name: "a past slot",
    send: { slot: slot("11:00", "12:00") },
    code: "slot_unavailable",
    text: "time is no longer available",
  },
  { name: "a made-up slot", send: { slot: slot("13:00", "20:00") }, code: "slot_unavailable" },
  { name: "a wrong total", send: { expected_total: 9.99 }, code: "total_changed", text: "$10.00" },
  {
    name: "another way to pay",
    send: { payment_method: "Card" },
    code: "payment_method_unavailable",
    text: "payment method",
  },
  { name: "another mode", send: { reservation_mode: "delivery" }, code: "mode_unavailable" },
  {
    name: "a 21st birthday tomorrow",
    send: { customer: aCustomer({ birthDate: "2005-06-11" }) },
    code: "under_age",
  },
  { name: "no birth date", send: { customer: aCustomer({ birthDate: null }) }, code: "invalid_customer" },
  {
    name: "too long a message",
    send: { message: "x".repeat(501) },
    code: "invalid_request",
    text: "message",
  },
  { name: "an unknown cart", send: { uuid: "nothing" }, code: "cart_not_found" },
  { name: "last call passing after review", now: "2026-06-10 19:00", code: "store_closed" },
  { name: "a raised minimum", save: { store: aStore({ pickup_minimum: 1001 }) }, code: "below_minimum" },
  {
    name: "a price that rose after review",
    save: { products: [aProduct({ price: 1200, stock: 5 })] },
    code: "total_changed",
    text: "Your total has been updated to $12.00",
  },
  { name: "a special that began after review", save: { specials: [aSpecial()] }, code: "total_changed" },
])("$name places nothing", async ({ send, now, save, code, text }) => {
  const shop = await openShop({ store: { last_call_interval: 120 }, products: [aProduct({ stock: 5 })] });
  const cart = await shop.fillBag(1);
  if (now) shop.clock.now = at(now);
  if (save) await shop.save(save);

  expectRefusal(await shop.checkout(cart, { slot: slot("20:00", "21:00"), ...send }), code, text);
  expect(await shop.count("reservations")).toBe(0);
  expect((await shop.product(1)).inventory_each).toBe(5);
  expect(await shop.reload(cart)).toMatchObject({
    reservation_mode: "pickup",
    products: [{ id: 1, count: 1 }],
  });
});

test("an empty bag is refused", async () => {
  const shop = await openShop();
  expectRefusal(await shop.checkout(ok(await shop.post("/carts", { store_id: 1 })).cart), "cart_empty");
});

test("every wrong detail is named at once", async () => {
  const shop = await openShop();
  const answer = await shop.checkout(await shop.fillBag(1), { customer: { firstName: "Sam", email: "sam" } });
  expectRefusal(answer, "invalid_customer");
  expect(Object.keys(answer.body.validations)).toEqual(["lastName", "email", "phone", "birthDate"]);
});

test.each([
  ["on the 21st birthday", {}, "2005-06-10"],
  ["at the store's own minimum age", { checkout_age_minimum: 18 }, "2008-06-10"],
  ["without a birth date where none is asked", { birth_date_required: false }, undefined],
])("a shopper may order %s", async (_, store, birthDate) => {
  const shop = await openShop({ store });
  ok(await shop.checkout(await shop.fillBag(1), { customer: aCustomer({ birthDate }) }));
});

test("after a special ends, the order waits until the shopper has seen the new total", async () => {
  const shop = await openShop({ specials: [aSpecial({ end_date: "2026-06-10" })] });
  const cart = await shop.fillBag(1);
  shop.clock.now = at("2026-06-11 10:00");
  expectRefusal(await shop.checkout(cart), "total_changed");
  expect(ok(await shop.checkout(await shop.reload(cart))).reservation.amount).toBe(10);
});

test("a receipt opens by its uuid alone", async () => {
  const shop = await openShop();
  const cart = await shop.fillBag(1);
  const { reservation } = ok(await shop.checkout(cart));
  for (const key of [reservation.id, cart.uuid, reservation.uuid.slice(0, -1), "%25"]) {
    expectRefusal(await shop.get(`/users/reservations/${key}/guest_details`), "reservation_not_found");
  }
});

test("a receipt is the same after the menu changes and the database is reopened", async () => {
  const shop = await openShop({ store: { sales_tax_rate: 8 }, specials: [aSpecial()] });
  const reservation = await shop.order(1);
  await shop.save({
    store: aStore({ sales_tax_rate: 20 }),
    products: [aProduct({ name: "Renamed", price: 9900, visible: false })],
    specials: [aSpecial({ enabled: false })],
  });
  await shop.db.destroy();
  expect(await (await connectShop(shop.location)).receipt(reservation)).toEqual(reservation);
});
