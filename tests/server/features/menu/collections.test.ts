import { expect, test } from "vitest";
import { saveOperatorSettings } from "../../../../server/features/operator-settings/queries.ts";
import { ok } from "../../../support/api-client.ts";
import { aSpecial, ordersFrom } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { signIn } from "../../../support/staff.ts";
import { SAMPLE_MENU } from "./sample-menu.ts";

const collections = [
  { title: "Staff picks", product_ids: [6, 7, 8, 99, 2] },
  { title: "Flower", kinds: ["flower"], has_row: false },
  { title: "Cheap and indica", product_ids: [4], lineages: ["indica"], max_price: 1500 },
  { title: "Strong Fern", brands: ["fern"], kinds: ["flower"], min_thc: 20 },
  { title: "Nothing chosen" },
];
const summary = (rows) => rows.map(({ category, products }) => [category, products.map(({ id }) => id)]);
const listed = async (shop) => summary((await shop.read("/stores/1/collections")).collections);
const rowKeys = async (shop) => (await shop.read("/stores/1/menu_rows")).rows.map((row) => row.category);

test("a collection holds its picks in order, then what meets every rule, and only what is for sale", async () => {
  const shop = await openShop({ ...SAMPLE_MENU, store: { collections } });
  expect(await listed(shop)).toEqual([
    ["staff-picks", [6, 2]],
    ["flower-2", [2, 1]],
    ["cheap-and-indica", [4, 1]],
    ["strong-fern", [1]],
  ]);
  const search = async (query) =>
    (await shop.read(`/stores/1/menu_products?${query}`)).products.map(({ id }) => id);
  expect(await search("collection=staff-picks")).toEqual([6, 2]);
  expect(await search("collection=staff-picks&q=lemon")).toEqual([2]);
  expect(await search("collection=constructor")).toEqual([]);
});

test("an owner arranges the rows, in dollars", async () => {
  const shop = await openShop(SAMPLE_MENU);
  const store = {
    collections: [{ title: "Under $9", max_price: 9 }, collections[1]],
    custom_product_type_ranking: ["edible", "under-9"],
  };
  ok(await (await signIn(shop)).patch("/staff/stores/1", { store }));
  expect(await rowKeys(shop)).toEqual(["edible", "under-9", "sale", "flower", "pre-roll", "vape"]);
  expect((await listed(shop))[0]).toEqual(["under-9", [3, 6]]);
});

test("the operator can limit a store to picks and whole kinds, or to no collections", async () => {
  const shop = await openShop({ ...SAMPLE_MENU, store: { collections } });
  await listed(shop);
  await saveOperatorSettings(shop.db, { rule_based_rows_store_ids: [2] });
  expect(await listed(shop)).toEqual([
    ["staff-picks", [6, 2]],
    ["flower-2", [2, 1]],
    ["cheap-and-indica", [4]],
  ]);
  await saveOperatorSettings(shop.db, { roots_only_rows_store_ids: [] });
  expect(await listed(shop)).toEqual([]);
});

test("the row of specials holds those that are on and not hidden from it", async () => {
  const specials = [
    aSpecial({ id: 1, ...ordersFrom(5000) }),
    aSpecial({ id: 2, ...ordersFrom(9000), hidden_from_row: true }),
    aSpecial({ id: 3, start_date: "2030-01-01" }),
    aSpecial({ id: 4, promo_code: "SECRET" }),
  ];
  const shop = await openShop({ specials });
  const inRow = async () => (await shop.read("/stores/1/menu_rows")).specials.map(({ id }) => id);
  expect(await inRow()).toEqual([1]);
  expect((await shop.read("/stores/1/menu_categories")).categories[0]).toEqual({
    category: "sale",
    total: 0,
  });
  ok(
    await (await signIn(shop)).patch("/staff/stores/1", {
      store: { specials_row_configs: { enabled: false } },
    }),
  );
  expect(await inRow()).toEqual([]);
});
