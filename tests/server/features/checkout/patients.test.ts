import { describe, expect, test } from "vitest";
import { minimumAges } from "../../../../core/rules/ages.ts";
import { keyringOf } from "../../../../server/db/encryption/keyring.ts";
import { storedFlags } from "../../../../server/db/stored/orders.ts";
import { regionsOf } from "../../../../server/features/delivery/postal-states.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aCustomer, aProduct, aStore } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { NOON } from "../../../support/time.ts";

const offer = { weight: "each", price: 4000, stock: 9, max_cart_quantity: null };
const products = [
  { ...aProduct({ id: 1 }), offers: [{ ...offer, medical_price: 3000 }] },
  { ...aProduct({ id: 2, name: "Strong Drops", medical_only: true }), offers: [offer] },
];
const open = (store) => openShop({ store: { medical: true, ...store }, products });
const aged = (age, more) =>
  aCustomer({ birthDate: `${new Date(NOON).getUTCFullYear() - age}-01-01`, ...more });
const CARD = { mmjIdNumber: "P-1234" };
const asPatient = async (shop) =>
  ok(await shop.choose(await shop.fillBag(1), { customer_type: "medical" })).cart;
const lastOrder = async (shop) => {
  const row = await shop.db.selectFrom("reservations").selectAll().orderBy("id", "desc").executeTakeFirst();
  return {
    ...row,
    mmj_id_number: keyringOf(shop.db).open(row.mmj_id_number),
    flags: storedFlags.read(row.staff_flags).map(({ code }) => code),
  };
};

describe("a store for patients and adults", () => {
  test("shows each their own menu, with one stock", async () => {
    const shop = await open();
    const menu = async (query) =>
      (await shop.read(`/stores/1/menu_products?${query}`)).products
        .map((it) => [it.id, it.price_each, it.inventory_each])
        .sort();
    expect(await menu("customer_type=medical")).toEqual([
      [1, 30, 9],
      [2, 40, 9],
    ]);
    await shop.order(1);
    expect(await menu("")).toEqual([[1, 40, 8]]);
    expect(await menu("customer_type=medical&max_price=35")).toEqual([[1, 30, 8]]);
    expect((await shop.get("/products/2?store_id=1")).status).toBe(404);
  });

  test("sells medical products to patients alone, however they got into the bag", async () => {
    const shop = await open();
    expectRefusal(await shop.add(2), "medical_only");
    const built = ok(await shop.put("/cart_products", { store_id: 1, products: [{ product_id: 2 }] }));
    expect(built.rejected).toMatchObject([{ code: "medical_only" }]);
    const { cart } = ok(await shop.add(2, await asPatient(shop)));
    expect(cart).toMatchObject({ customer_type: "medical", item_total: 70 });
    expectRefusal(
      await shop.checkout(cart, { customer_type: "adult_use" }),
      "products_unavailable",
      "Strong Drops",
    );
  });

  test("admits a patient of 19 with a card, and tells staff to check it", async () => {
    const shop = await open();
    const cart = await asPatient(shop);
    expectRefusal(await shop.checkout(cart, { customer: aged(19) }), "documents_required");
    expectRefusal(await shop.checkout(cart, { customer: aged(17, CARD) }), "under_age", "18");
    const { reservation } = ok(await shop.checkout(cart, { customer: aged(19, CARD) }));
    expect(reservation).toMatchObject({ customer_type: "medical", products: [{ unit_price: 30 }] });
    expect(await lastOrder(shop)).toMatchObject({
      mmj_id_number: "P-1234",
      flags: expect.arrayContaining(["check_medical_card"]),
    });
  });

  test("holds adults to 21 and asks them for no card, though the store's one age is 18", async () => {
    const shop = await open({ checkout_age_minimum: 18, medical_documentation_requirement: "number" });
    const { cart } = ok(await shop.choose(await shop.fillBag(1), { customer_type: "adult_use" }));
    expectRefusal(await shop.checkout(cart, { customer: aged(20, CARD) }), "under_age", "21");
    expect(ok(await shop.checkout(cart, { customer: aged(21) })).reservation.customer_type).toBe("adult_use");
  });

  test("refuses a type that the store does not serve", async () => {
    const shop = await open({ medical: false });
    expectRefusal(
      await shop.choose(await shop.fillBag(1), { customer_type: "medical" }),
      "customer_type_unavailable",
    );
    expect((await shop.read("/products/1?store_id=1&customer_type=medical")).product.price_each).toBe(40);
  });
});

describe("a program that names no customer type", () => {
  test("orders for adult use", async () => {
    const shop = await open();
    const cart = await shop.fillBag(1);
    expectRefusal(await shop.checkout(cart, { customer: aged(19, CARD) }), "under_age");
    expect(ok(await shop.checkout(cart)).reservation.customer_type).toBe("adult_use");
  });

  test("orders for a young patient where the store asks for cards and admits their age", async () => {
    const store = { medical: true, checkout_age_minimum: 18, medical_documentation_requirement: "number" };
    const shop = await openShop({ store });
    const cart = await shop.fillBag(1);
    expectRefusal(await shop.checkout(cart, { customer: aged(19) }), "documents_required");
    expect(ok(await shop.checkout(cart, { customer: aged(19, CARD) })).reservation.customer_type).toBe(
      "medical",
    );
  });

  test("needs no new document at a store for patients alone, unless the shopper is young", async () => {
    const shop = await open({ recreational: false });
    const cart = await shop.fillBag(2);
    expectRefusal(await shop.checkout(cart, { customer: aged(19) }), "documents_required");
    ok(await shop.checkout(cart));
    expect((await lastOrder(shop)).flags).toContain("check_medical_card");
  });
});

test.each([
  [{}, "pickup", 21, 18],
  [{ state: "CO" }, "delivery", 21, 21],
  [{ medical_age_minimum: 20 }, "pickup", 21, 20],
  [{ checkout_age_minimum: 19 }, "pickup", 21, 19],
  [{ checkout_age_minimum: 25 }, "pickup", 25, 18],
  [{ checkout_age_minimum: 25, recreational: false }, "pickup", 25, 25],
  [{ checkout_age_minimum: 19, state: "ON" }, "pickup", 19, 18],
])("ages at %j for %s are %i and %i", (store, mode, adult_use, medical) => {
  expect(minimumAges(aStore({ medical: true, ...store }), mode)).toEqual({ adult_use, medical });
});

test("a receipt carries the license and the state's warning, or the store's own", async () => {
  const shop = await open({ state: "NY", license_number: "OCM-1" });
  const order = await shop.order(1);
  expect(order.store).toMatchObject({
    license_number: "OCM-1",
    warning: expect.stringContaining("1-800-222-1222"),
  });
  await shop.save({ store: aStore({ state: "NY", custom_warning: "Ours." }) });
  expect((await shop.receipt(order)).store.warning).toBe("Ours.");
});

describe("a typed address", () => {
  test("must lie in its zip code's state, and staff hear that nothing verified it", async () => {
    const { pickup_hours } = aStore();
    const shop = await open({
      delivery: true,
      delivery_hours: pickup_hours,
      delivery_zipcodes: [{ zipcode: "89501" }],
    });
    const cart = await shop.fillBag(1);
    const to = (city, state_code) =>
      shop.choose(cart, {
        reservation_mode: "delivery",
        delivery_address: { street: "1 Main St", city, state_code, zipcode: "89501" },
      });
    expectRefusal(await to("New York", "NY"), "address_invalid", "89501 is in NV, not NY");
    ok(await shop.checkout(ok(await to("Reno", "Nevada")).cart));
    expect((await lastOrder(shop)).flags).toContain("address_unverified");
  });

  test.each([
    ["02134", ["MA"]],
    ["89439", ["NV", "CA"]],
    ["M5V 2T6", ["ON"]],
    ["09001", []],
  ])("%s is in %j", (code, regions) => {
    expect(regionsOf(code)).toEqual(regions);
  });
});

test("ranked products lead the menu, and a cart takes its mode from app_mode_name", async () => {
  const ranked = [null, 2, 1].map((operator_store_rank, index) =>
    aProduct({ id: index + 1, operator_store_rank, category: index ? "indica" : null, kind: "edible" }),
  );
  const shop = await openShop({ products: ranked });
  const { products } = await shop.read("/stores/1/menu_products");
  expect(products.map(({ id, type }) => `${id} ${type}`)).toEqual(["3 indica", "2 indica", "1 edible"]);
  expect(ok(await shop.post("/carts", { store_id: 1, app_mode_name: "headless" })).cart.headless_v2).toBe(
    true,
  );
});
