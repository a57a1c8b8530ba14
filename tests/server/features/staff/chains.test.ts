import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aProduct, aStore, hours } from "../../../support/builders.ts";
import { PNG } from "../../../support/pictures.ts";
import { openShop } from "../../../support/shop.ts";
import { signIn } from "../../../support/staff.ts";

const STORE = "/staff/stores/1";
const plums = (id, more) => aProduct({ id, name: "Plum Drops", brand: "Quince", ...more });

/** The owner has stores 1 and 2, and is only staff at 3. */
async function openChain() {
  const shop = await openShop({
    products: [plums(1, { skus: [{ price_id: "each", sku: "Q-77" }] }), aProduct({ id: 2, name: "Mint" })],
  });
  await shop.save({
    store: aStore({ id: 2, name: "North" }),
    products: [aProduct({ id: 1, name: "Fig", kind: "vape" }), plums(7)],
  });
  await shop.save({ store: aStore({ id: 3, name: "Rival" }), products: [plums(1)] });
  const owner = await signIn(shop);
  const roles = [
    [2, "owner"],
    [3, "staff"],
  ].map(([store_id, role]) => ({ user_id: owner.user.id, store_id, role }));
  await shop.db.insertInto("staff_roles").values(roles).execute();
  const orderAt = async (store_id, product_id) => {
    const { cart } = ok(
      await shop.post("/cart_products", { store_id, product: { product_id, price_id: "each" } }),
    );
    return ok(await shop.checkout(cart)).reservation;
  };
  const productAt = async (store, id) => (await shop.read(`/products/${id}?store_id=${store}`)).product;
  return { shop, owner, orderAt, productAt };
}

describe("a special in several stores", () => {
  const halfOff = (product_ids) => ({
    title: "Half off",
    special_type: "product",
    discount_type: "percent",
    discount_percent: 50,
    rules: { includes: [{ product_ids }] },
  });

  test("finds its products by name, and is changed, narrowed and deleted as one", async () => {
    const { owner, productAt } = await openChain();
    const prices = async () =>
      (await Promise.all([productAt(1, 1), productAt(2, 7), productAt(2, 1)])).map(
        (it) => it.discounted_price_each,
      );
    const { special, store_ids } = ok(
      await owner.post(`${STORE}/specials`, { special: halfOff([1]), store_ids: [1, 2] }),
    );
    expect([store_ids, await prices()]).toEqual([
      [1, 2],
      [5, 5, undefined],
    ]);

    const there = `/staff/stores/2/specials/${special.id}`;
    ok(await owner.put(there, { special: { ...halfOff([7]), discount_percent: 20 } }));
    expect(await prices()).toEqual([8, 8, undefined]);
    ok(await owner.put(there, { special: halfOff([7]), store_ids: [2] }));
    expect(await prices()).toEqual([undefined, 5, undefined]);
    ok(await owner.put(there, { special: halfOff([7]), store_ids: [1, 2] }));
    await owner.request(there, { method: "DELETE" });
    expect(await prices()).toEqual([undefined, undefined, undefined]);
  });

  test("is refused whole for a product that a store lacks, or a store that is not the owner's", async () => {
    const { shop, owner } = await openChain();
    const create = (ids, store_ids) => owner.post(`${STORE}/specials`, { special: halfOff(ids), store_ids });
    expectRefusal(await create([2], [1, 2]), "invalid_request", "North does not carry Mint");
    expectRefusal(await create([1], [1, 3]), "forbidden");
    for (const field of ["included_user_segment_ids", "excluded_user_segment_ids"]) {
      const body = { special: { ...halfOff([]), [field]: [1] }, store_ids: [1, 2] };
      const answer = await owner.post(`${STORE}/specials`, body);
      expect([answer.status, answer.body.error]).toEqual([
        400,
        expect.stringContaining("Segments are each store's own"),
      ]);
    }
    expect(await shop.count("specials")).toBe(0);
    const { special } = ok(await create([1], [1, 2]));
    expectRefusal(
      await (await signIn(shop)).request(`${STORE}/specials/${special.id}`, { method: "DELETE" }),
      "forbidden",
    );
  });
});

test("the queue, Sales and the exports cover the stores that the caller owns, and no other", async () => {
  const { owner, orderAt } = await openChain();
  const orders = [await orderAt(1, 1), await orderAt(2, 7), await orderAt(2, 1), await orderAt(3, 1)];
  expect((await owner.read(`${STORE}/queue?stores=all`)).orders.map((it) => it.store_id)).toEqual([1, 2, 2]);
  for (const status of ["ready_for_pickup", "completed"])
    ok(await owner.put(`${STORE}/orders/${orders[0].id}/status`, { status }));

  expect(await owner.read(`${STORE}/sales?stores=all`)).toMatchObject({
    totals: { orders: 3, sales: 30 },
    completed: { orders: 1, sales: 10 },
    open: { orders: 2, sales: 20 },
    by_store: [
      { name: "North", sales: 20 },
      { store_id: 1, sales: 10 },
    ],
    by_product: [
      { name: "Plum Drops", units: 2 },
      { name: "Fig", units: 1 },
    ],
    by_category: [
      { kind: "edible", sales: 20 },
      { kind: "vape", sales: 10 },
    ],
    by_brand: [{ brand: "Quince", units: 2 }, { units: 1 }],
    by_mode: [{ mode: "pickup", orders: 3 }],
  });
  expect((await owner.read(`${STORE}/sales`)).totals.orders).toBe(1);
  const lines = parse((await owner.request(`${STORE}/order_lines.csv?stores=all`)).text, {
    bom: true,
    columns: true,
  });
  expect(lines).toMatchObject([
    { name: "Plum Drops", status: "completed", total: "10" },
    { store: "North", brand: "Quince" },
    { store: "North", category: "vape" },
  ]);
});

test("a new store starts from another's settings, without its address or another state's taxes", async () => {
  const shop = await openShop({
    store: {
      state: "CO",
      license_number: "402-1",
      sales_tax_rate: 8,
      pickup_minimum: 2000,
      pickup_hours: hours("08:00", "20:00"),
    },
  });
  const owner = await signIn(shop, "server_owner");
  const open = async (state) =>
    ok(
      await owner.post("/staff/store_copies", {
        copy_from: 1,
        store: { name: "New", state, time_zone_identifier: "America/Denver" },
      }),
    ).store;
  const same = {
    name: "New",
    license_number: null,
    pickup_minimum: 20,
    pickup_hours: hours("08:00", "20:00"),
  };
  expect(await open("Colorado")).toMatchObject({ ...same, sales_tax_rate: 8 });
  expect(await open("NM")).toMatchObject({ ...same, sales_tax_rate: 0 });
});

test("a holiday in two stores takes their slots, and names the orders placed for it", async () => {
  const { shop, owner, orderAt } = await openChain();
  const order = await orderAt(2, 7);
  const set = (day) => owner.put(`${STORE}/special_hours`, { date: "2026-06-10", store_ids: [1, 2], ...day });
  expect(ok(await set({ closed: true })).orders_while_closed).toEqual([
    { id: order.id, store_id: 2, date: "2026-06-10" },
  ]);
  expect([await shop.slots("pickup", 1), await shop.slots("pickup", 2)]).toEqual([[], []]);
  expect(await shop.slots("pickup", 3)).not.toEqual([]);
  expect((await owner.read("/staff/stores/2")).orders_while_closed).toHaveLength(1);

  expect(ok(await set({ from: "10:00", to: "14:00" })).orders_while_closed).toEqual([]);
  expect((await shop.read("/stores/2/opening")).opening.message).toBe("Open until 2:00 PM today");
  expectRefusal(await set({ from: "10:00" }), "invalid_request");
  expectRefusal(await set({ closed: true, store_ids: [1, 3] }), "forbidden");
  ok(await set({}));
  expect((await owner.read(STORE)).store.special_hours).toEqual([]);
});

test("photos are matched by SKU or name, and serve the same product in each store", async () => {
  const { shop, owner, productAt } = await openChain();
  await shop.save({ products: [aProduct({ id: 3, name: "Mint", brand: "Other" })] });
  const names = ["q77.JPG", "plum-drops (1).png", "Mint.jpg", "other_mint.webp", "IMG_1.jpg"];
  const { matches } = ok(await owner.post(`${STORE}/photo_matches`, { names, store_ids: [1, 2] }));
  expect(
    matches.map(
      ({ products, is_ambiguous }) => is_ambiguous || products.map((it) => `${it.store_id}/${it.id}`).join(),
    ),
  ).toEqual(["1/1,2/7", "1/1,2/7", true, "1/3", ""]);

  const { photo } = ok(await owner.upload(`${STORE}/images`, PNG));
  expectRefusal(
    await owner.post(`${STORE}/photos`, { photo, products: [{ store_id: 3, id: 1 }] }),
    "forbidden",
  );
  await owner.post(`${STORE}/photos`, { photo, products: [{ store_id: 1, id: 1 }] });
  expect((await owner.read(`${STORE}/products?photo=none`)).products.map(({ id }) => id)).toEqual([2, 3]);
  expect(ok(await owner.post(`${STORE}/shared_photos`, { store_ids: [1, 2] }))).toEqual({ products: 1 });
  expect([(await productAt(2, 7)).photos, (await productAt(3, 1)).photos]).toEqual([[photo], []]);
});
