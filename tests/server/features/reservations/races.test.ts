import { expect, test } from "vitest";
import { bagWith } from "../../../support/all-modes.ts";
import { expectRefusal, ok, outcomes } from "../../../support/api-client.ts";
import { aCustomer, aProduct, aSpecial, aStore } from "../../../support/builders.ts";
import { countRows, testDatabase, testLocation } from "../../../support/database.ts";
import { saveShop } from "../../../support/save-shop.ts";
import { startServers } from "../../../support/server-process.ts";
import { openShop } from "../../../support/shop.ts";
import { at } from "../../../support/time.ts";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Fills the bags first, so that the checkouts really do start together. Servers take turns. */
async function race(servers, count, linesOf) {
  const server = (index) => servers[index % servers.length];
  const carts = await times(count, (index) => server(index).fillBag(...linesOf(index)));
  const requests = await times(count, (index) => server(index).checkoutRequest(carts[index]));
  const answers = await times(count, (index) => server(index).post("/carts/checkout", requests[index]));
  return { carts, answers, slot: requests[0].slot };
}

test("20 checkouts for one unit give one order and 19 intact bags", async () => {
  const shop = await openShop({
    products: [aProduct({ id: 1, stock: 50 }), aProduct({ id: 2, name: "Last Jar", stock: 1 })],
  });
  const { carts, answers } = await race([shop], 20, (index) => (index % 2 ? [1, 2] : [2, 1]));
  expect(outcomes(answers)).toEqual({ ok: 1, products_unavailable: 19 });
  for (const [index, answer] of answers.entries()) {
    if (answer.status === 200) continue;
    expectRefusal(answer, "products_unavailable", "Last Jar");
    expect((await shop.reload(carts[index])).products).toHaveLength(2);
  }
  expect([(await shop.product(1)).inventory_each, (await shop.product(2)).inventory_each]).toEqual([49, 0]);
  expect(await shop.count("reservations")).toBe(1);
});

test("10 orders for 2 places in a slot give two, and the rest see fresh slots", async () => {
  const shop = await openShop({
    store: { pickup_max_orders_per_window: 2 },
    products: [aProduct({ stock: 50 })],
  });
  const { carts, answers, slot } = await race([shop], 10, () => [1]);
  expect(outcomes(answers)).toEqual({ ok: 2, slot_unavailable: 8 });
  expect(await shop.slots()).not.toContainEqual(slot);
  expect((await shop.product(1)).inventory_each).toBe(48);
  ok(await shop.checkout(carts[answers.findIndex((answer) => answer.status !== 200)]));
});

test("10 bags for a one-use code give one order, and the rest see a new total", async () => {
  const shop = await openShop({
    specials: [aSpecial({ promo_code: "ONCE", promo_code_max_number_of_uses: 1 })],
  });
  const carts = await times(10, () => bagWith(shop, { promo_code: "ONCE" }));
  const requests = await times(10, (index) => shop.checkoutRequest(carts[index]));
  const answers = await times(10, (index) => shop.post("/carts/checkout", requests[index]));
  expect(outcomes(answers)).toEqual({ ok: 1, total_changed: 9 });

  const loser = await shop.reload(carts[answers.findIndex((answer) => answer.status !== 200)]);
  expect(loser).toMatchObject({ special_has_changed: true, rejected_specials: [{ reason: "code_used_up" }] });
  expect(ok(await shop.checkout(loser)).reservation.amount).toBe(20);
});

test("a double click, and a retry after closing time, get the same reservation", async () => {
  const specials = [aSpecial({ promo_code: "ONCE", promo_code_max_number_of_uses: 1 })];
  const shop = await openShop({ products: [aProduct({ stock: 5 })], specials });
  const request = await shop.checkoutRequest(await bagWith(shop, { promo_code: "ONCE" }));
  const [first, ...others] = (await times(5, () => shop.post("/carts/checkout", request))).map(ok);
  expect(others).toEqual([first, first, first, first]);

  shop.clock.now = at("2026-06-10 23:00");
  const retyped = aCustomer({ email: "SAM@example.com", phone: "3035550142" });
  expect(ok(await shop.post("/carts/checkout", { ...request, customer: retyped }))).toEqual(first);
  const stranger = aCustomer({ email: "other@example.com" });
  expectRefusal(await shop.post("/carts/checkout", { ...request, customer: stranger }), "cart_not_pending");

  expect((await shop.product(1)).inventory_each).toBe(3);
  for (const table of ["reservations", "reservation_specials", "outbox"])
    expect(await shop.count(table)).toBe(1);
});

test("an add beside a checkout never slips into the order", async () => {
  const shop = await openShop({ products: [aProduct({ id: 1 }), aProduct({ id: 2 })] });
  await times(8, async (index) => {
    const cart = await shop.fillBag(1);
    const request = await shop.checkoutRequest(cart);
    const calls = [() => shop.add(2, cart), () => shop.post("/carts/checkout", request)];
    const answers = await Promise.all((index % 2 ? calls : calls.toReversed()).map((call) => call()));
    expect([
      { ok: 1, cart_not_pending: 1 },
      { ok: 1, total_changed: 1 },
    ]).toContainEqual(outcomes(answers));
  });
  const sold = await shop.db.selectFrom("reservation_lines").select("product_id").execute();
  expect(sold).not.toContainEqual({ product_id: 2 });
});

test("two processes migrate one database, share its stock, and lose no order when killed", async () => {
  const location = await testLocation();
  const servers = await startServers(2, location);
  const db = await testDatabase(location);
  await saveShop(db, { store: aStore(), products: [aProduct({ id: 1, stock: 3 }), aProduct({ id: 2 })] });
  const stocks = () => times(2, async (index) => (await servers[index].product(1)).inventory_each);
  expect(await stocks()).toEqual([3, 3]);

  expect(outcomes((await race(servers, 20, () => [1])).answers)).toEqual({ ok: 3, products_unavailable: 17 });
  expect(await stocks()).toEqual([0, 0]);

  const request = await servers[0].checkoutRequest(await servers[0].fillBag(2));
  const [first, second] = (await times(2, (index) => servers[index].post("/carts/checkout", request))).map(
    ok,
  );
  expect(second).toEqual(first);

  const sold = await db.selectFrom("reservations").select("uuid").orderBy("id").executeTakeFirstOrThrow();
  (await times(2, (index) => servers[index].delete(`/guest_carts/${sold.uuid}`))).map(ok);
  expect(await stocks()).toEqual([1, 1]);

  await servers[0].kill();
  expect(await servers[1].receipt(first.reservation)).toEqual(first.reservation);
  await servers[1].kill();
  expect(await countRows(db, "reservations")).toBe(4);
});
