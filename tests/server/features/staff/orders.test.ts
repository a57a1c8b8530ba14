import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aCustomer, aProduct, aSpecial, hours } from "../../../support/builders.ts";
import { PNG } from "../../../support/pictures.ts";
import { openShop } from "../../../support/shop.ts";
import { signIn } from "../../../support/staff.ts";
import { at } from "../../../support/time.ts";

const STORE = "/staff/stores/1";
const move = (staff, { id }, status, reason) => staff.put(`${STORE}/orders/${id}/status`, { status, reason });
const place = async (shop, changes, ...lines) =>
  ok(await shop.checkout(await shop.fillBag(...(lines.length > 0 ? lines : [1])), changes)).reservation;

test("the queue answers in full only when something in it changed", async () => {
  const shop = await openShop();
  const staff = await signIn(shop, "staff");
  let version = "";
  const poll = async () => {
    const answer = await staff.read(`${STORE}/queue?version=${version}`);
    version = answer.version;
    return answer.orders;
  };
  expect(await poll()).toEqual([]);
  const order = await shop.order({ product_id: 1, count: 2 });
  expect(await poll()).toMatchObject([
    { id: order.id, amount: 20, item_count: 2, customer: { lastName: "Shopper" } },
  ]);
  expect(await poll()).toBeNull();

  ok(await move(staff, order, "ready_for_pickup"));
  expect((await poll())[0].next_statuses[0]).toBe("completed");
  expect((await shop.receipt(order)).status).toBe("ready_for_pickup");
  ok(await move(staff, order, "completed"));
  expect(await poll()).toEqual([]);

  ok(await shop.post(`/users/reservations/${order.uuid}/messages`, { body: "I left my hat" }));
  expect(await poll()).toMatchObject([{ id: order.id, unread_messages: 1 }]);
  ok(await staff.post(`${STORE}/orders/${order.id}/read`));
  expect(await poll()).toEqual([]);
  ok(await staff.post(`${STORE}/orders/${order.id}/messages`, { body: "We have it" }));
  expect((await shop.receipt(order)).messages.map(({ sender }) => sender)).toEqual(["shopper", "staff"]);
});

test("calling an order off takes a reason, shows it to the shopper and returns the stock", async () => {
  const shop = await openShop({ products: [aProduct({ stock: 3 })] });
  const [staff, order] = [await signIn(shop, "staff"), await shop.order(1)];
  expectRefusal(await move(staff, order, "rejected", " "), "invalid_request", "reason");
  expectRefusal(await move(staff, order, "delivery_started"), "status_conflict");
  ok(await move(staff, order, "rejected", "The ID has expired"));
  expect(await shop.receipt(order)).toMatchObject({
    status: "rejected",
    status_reason: "The ID has expired",
  });
  expect((await shop.product(1)).inventory_each).toBe(3);
});

test("staff see the contact, SKUs, ID photo and curbside arrival, but not the shopper's key", async () => {
  const store = {
    pickup_id_required: true,
    curbside_pickup_setting: "mandatory",
    curbside_hours: hours("09:00", "21:00"),
  };
  const shop = await openShop({
    store,
    products: [aProduct({ skus: [{ price_id: "each", sku: "00123" }] })],
  });
  const [staff, cart] = [await signIn(shop, "staff"), await shop.fillBag(1)];
  const { url } = ok(await shop.uploadDocument(cart, "government_id")).upload;
  const { id, uuid } = ok(
    await shop.checkout(cart, { customer: aCustomer({ governmentIdentificationUrl: url }) }),
  ).reservation;
  ok(await move(staff, { id }, "ready_for_pickup"));
  ok(await shop.post(`/users/reservations/${uuid}/curbside_customer_arrived?vehicle=Blue+van`));

  expect((await staff.read(`${STORE}/queue`)).orders).toMatchObject([
    { vehicle: "Blue van", arrived_at: expect.any(String) },
  ]);
  const { order } = await staff.read(`${STORE}/orders/${id}`);
  expect(order).toMatchObject({
    customer: { email: "sam@example.com", phone: "3035550142" },
    products: [{ sku: "00123" }],
  });
  expect(JSON.stringify(order)).not.toContain(uuid);
  const photo = await staff.request(`${STORE}/documents/${order.documents[0].uuid}`);
  expect([photo.bytes, photo.headers.get("Cache-Control")]).toEqual([PNG, "no-store"]);
});

test("past orders are found by number, name, phone, status and day", async () => {
  const shop = await openShop();
  const staff = await signIn(shop, "staff");
  ok(await move(staff, await shop.order(1), "preparing"));
  shop.clock.now = at("2026-06-11 19:00");
  await place(shop, { customer: aCustomer({ lastName: "O'Neil", phone: "720 555 0199" }) });
  for (const [query, ids] of Object.entries({
    "": [2, 1],
    "q=%231": [1],
    "q=sam+o'NEIL": [2],
    "q=(720) 555-0199": [2],
    "q=%25": [],
    "status=preparing": [1],
    "from=2026-06-11&to=2026-06-11": [2],
    "to=2026-06-10": [1],
    "per_page=1&page=2": [1],
  })) {
    expect(
      (await staff.read(`${STORE}/orders?${query}`)).orders.map(({ id }) => id),
      query,
    ).toEqual(ids);
  }
  expect((await staff.read(`${STORE}/orders?per_page=1`)).total).toBe(2);
});

test("sales count on the store's days, by product, campaign and special, without orders called off", async () => {
  const products = [aProduct(), aProduct({ id: 2, price: 5000 })];
  const shop = await openShop({
    store: { sales_tax_rate: 10 },
    products,
    specials: [aSpecial({ on: { product_ids: [2] } })],
  });
  const owner = await signIn(shop);
  await place(shop, { attribution: { utm_source: "mail", utm_campaign: "june", gclid: "a" } }, 1, 2);
  ok(await move(owner, await shop.order(2), "cancelled", "No show"));
  // Already the 11th in UTC.
  shop.clock.now = at("2026-06-10 19:00");
  await place(shop, { attribution: { utm_source: "Mail", utm_campaign: "June" } });
  shop.clock.now = at("2026-06-12 10:00");
  await place(shop, { attribution: { referrer: "https://www.search.example/?q=x" } });

  expect(await owner.read(`${STORE}/sales?from=2026-06-10`)).toEqual({
    from: "2026-06-10",
    to: "2026-06-12",
    totals: { orders: 3, sales: 75, total: 82.5, discounts: 5, tax: 7.5 },
    visits: { menu: 0, bag: 0, checkout: 0 },
    by_day: [
      { date: "2026-06-10", orders: 2, sales: 65, total: 71.5 },
      { date: "2026-06-11", orders: 0, sales: 0, total: 0 },
      { date: "2026-06-12", orders: 1, sales: 10, total: 11 },
    ],
    by_product: [
      {
        product_id: 2,
        name: "Product 2",
        brand: null,
        units: 1,
        sales: 45,
        sizes: [{ size: null, units: 1, sales: 45 }],
      },
      {
        product_id: 1,
        name: "Product 1",
        brand: null,
        units: 3,
        sales: 30,
        sizes: [{ size: null, units: 3, sales: 30 }],
      },
    ],
    by_campaign: [
      { source: "mail", medium: null, campaign: "june", orders: 2, sales: 65, total: 71.5 },
      { source: "search.example", medium: null, campaign: null, orders: 1, sales: 10, total: 11 },
    ],
    by_tax: [{ name: "Sales tax", amount: 7.5 }],
    by_brand: [{ brand: null, units: 4, sales: 75 }],
    by_category: [{ kind: "edible", units: 4, sales: 75 }],
    by_mode: [{ mode: "pickup", orders: 3, sales: 75, total: 82.5 }],
    by_store: [{ store_id: 1, name: "Test Shop", orders: 3, sales: 75, total: 82.5 }],
    completed: { orders: 0, sales: 0, total: 0 },
    open: { orders: 3, sales: 75, total: 82.5 },
    left_out: [],
    by_special: [{ special_id: 1, title: "Special 1", orders: 1, discounts: 5 }],
  });
  expect((await owner.read(`${STORE}/sales`)).by_day).toHaveLength(30);
  for (const query of ["from=2026-06-13", "from=2020-01-01", "from=2026-02-31"]) {
    expectRefusal(await owner.get(`${STORE}/sales?${query}`), "invalid_request");
  }
});

test("the export keeps shoppers' words as text and amounts as numbers", async () => {
  const shop = await openShop({
    store: { cash_rounding: "down" },
    products: [aProduct({ name: 'Crème, "dark"', price: 1002 })],
  });
  const cart = ok(
    await shop.patch("/carts", { uuid: (await shop.fillBag(1)).uuid, payment_method: "Cash" }),
  ).cart;
  ok(
    await shop.checkout(cart, {
      message: "=SUM(A1)\nthanks",
      attribution: { utm_source: "@home", utm_medium: "-1+1" },
    }),
  );
  const file = await (await signIn(shop)).request(`${STORE}/orders.csv?from=2026-06-10`);
  expect(file.headers.get("Content-Disposition")).toContain("orders-2026-06-10-to-2026-06-10.csv");
  expect(file.text[0]).toBe("\ufeff");
  expect(parse(file.bytes, { columns: true, bom: true })).toMatchObject([
    {
      order: "1",
      placed: "2026-06-10 12:00",
      phone: "(303) 555-0142",
      items: '1 × Crème, "dark"',
      rounding_amount: "-0.02",
      total: "10",
      note: "'=SUM(A1)\nthanks",
      utm_source: "'@home",
      utm_medium: "'-1+1",
    },
  ]);
});
