import { expect, test } from "vitest";
import { discountableProductIds } from "../../../../server/features/menu/specials.ts";
import { readRules } from "../../../../server/import/specials/read-rules.ts";
import {
  aProduct,
  aSpecial,
  bulkTiers,
  bundleOf,
  centsOff,
  ordersFrom,
  percentOff,
  spendTiers,
} from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { at, NOON } from "../../../support/time.ts";

const products = [
  aProduct({ id: 1, kind: "vape", price: 4000 }),
  aProduct({ id: 2, kind: "gear", price: 2000 }),
  aProduct({ id: 3, kind: "gear", stock: 0 }),
  aProduct({ id: 4, kind: "edible" }),
  aProduct({ id: 5, kind: "flower", offers: { gram: 1000, ounce: { price: 9000, stock: 0 } } }),
];
const battery = aSpecial({ id: 1, ...bundleOf({ of: { kinds: ["vape"] }, from: { kinds: ["gear"] } }) });
const listed = async (shop) => (await shop.read("/stores/1/specials")).specials;

test("the list of specials follows the clock, and gives money in dollars", async () => {
  const shop = await openShop({
    now: at("2026-06-11 12:00"),
    specials: [
      aSpecial({ id: 1, ...ordersFrom(7500), ...centsOff(1050), end_date: "2026-06-11" }),
      aSpecial({ id: 2, schedule: [{ day: "friday" }] }),
      aSpecial({ id: 3, enabled: false }),
    ],
  });
  expect(await listed(shop)).toMatchObject([
    {
      id: 1,
      store_id: 1,
      status: "today",
      discount_dollar_amount: 10.5,
      conditions: { cart_total: { threshold: 75 } },
    },
    { id: 2, status: "upcoming", special_amount: "10% OFF" },
  ]);
  shop.clock.now = at("2026-06-12 00:00");
  expect(await listed(shop)).toMatchObject([{ id: 2, status: "today" }]);
  expect((await shop.get("/stores/2/specials")).status).toBe(404);
});

test("a bundle lists the ids that it discounts, in a form that can be imported again", async () => {
  const bundle = bundleOf({ of: { kinds: ["vape"] }, from: { product_ids: [4, 5] } });
  const shop = await openShop({ specials: [aSpecial(bundle)] });
  const { dependent } = (await listed(shop))[0].conditions.bundle;
  expect(dependent).toMatchObject({ included_product_ids: [4, 5], max_number_of_discounted_products: 1 });
  const read = (side) => readRules(side, "dependent", ["max_number_of_discounted_products"]);
  expect(read(dependent)).toMatchObject({ includes: [{ product_ids: [4, 5] }] });
  expect(() => read({ ...dependent, included_product_ids: [4] })).toThrow("selects products in two ways");
});

test("specials for a code or a segment change nothing in public", async () => {
  const shop = await openShop({ products, specials: [aSpecial({ id: 3, ...ordersFrom(100) })] });
  const paths = [
    "/stores/1/specials",
    "/stores/1/menu_products",
    "/stores/1/menu_rows",
    "/products/1?store_id=1",
  ];
  const everything = () => Promise.all(paths.map((path) => shop.read(path)));
  const before = await everything();
  await shop.save({
    specials: [
      aSpecial({ id: 1, promo_code: "HUSH" }),
      aSpecial({ id: 2, included_user_segment_ids: [7] }),
      aSpecial({ id: 3, ...ordersFrom(100) }),
    ],
  });
  expect(await everything()).toEqual(before);
  expect(JSON.stringify(before)).not.toMatch(/promo_code|segment/);
});

test("a store that hides prices shows no specials", async () => {
  const shop = await openShop({ store: { hide_prices: true }, products, specials: [battery] });
  expect(await listed(shop)).toEqual([]);
  expect(await shop.product(1)).toMatchObject({ special_id: null, applicable_special_ids: [] });
});

test("bundle and bulk specials give a badge and no price, and yield it to a sale", async () => {
  const specials = [
    battery,
    aSpecial({ id: 2, on: { kinds: ["vape"] } }),
    aSpecial({ id: 3, ...bulkTiers([5, percentOff(20)], [3, percentOff(10)]), on: { kinds: ["edible"] } }),
    aSpecial({ id: 4, ...spendTiers([5000, percentOff(5)]), on: { kinds: ["flower"] } }),
    aSpecial({ id: 5, ...bulkTiers([2, percentOff(10)]), on: { weights: ["ounce"] } }),
  ];
  const shop = await openShop({ products, specials });
  const shown = await Promise.all([1, 2, 4, 5].map((id) => shop.product(id)));
  expect(
    shown.map((it) => [
      it.special_type,
      it.special_amount,
      it.applicable_special_ids,
      it.discounted_price_each,
    ]),
  ).toEqual([
    ["product", "10% OFF", [1, 2], 36],
    ["bundle", "BUNDLE", [1], undefined],
    ["bulk_pricing", "BUY 3+", [3], undefined],
    [null, null, [4], undefined],
  ]);
});

test.each([
  [null, 31, "$9 OFF"],
  [1, 35, "$5 OFF"],
])("stacked specials under a cap of %s cost %d on the menu and in the bag", async (cap, price, badge) => {
  const specials = [
    aSpecial({ id: 1, stacking_setting: "yes" }),
    aSpecial({ id: 2, stacking_setting: "yes", ...centsOff(500) }),
  ];
  const shop = await openShop({ store: { max_specials_per_cart: cap }, products, specials });
  expect(await shop.product(1)).toMatchObject({ discounted_price_each: price, special_amount: badge });
  expect((await shop.fillBag(1)).pos_cart.total).toBe(price);
});

test.each([
  ["special_id=1", [1, 2]],
  ["special_id=1&bundle_part=independent", [1]],
  ["special_id=1&bundle_part=dependent", [2]],
  ["special_id=1&kind=gear", [2]],
  ["special_id=2", []],
  ["special_id=9", []],
])("menu_products?%s lists %j", async (query, ids) => {
  const shop = await openShop({
    products,
    specials: [battery, aSpecial({ id: 2, on: { weights: ["ounce"] } })],
  });
  const found = await shop.read(`/stores/1/menu_products?${query}`);
  expect(found.products.map((product) => product.id)).toEqual(ids);
});

test("a bundle's discountable products are those in stock", async () => {
  const shop = await openShop({ products, specials: [battery] });
  expect(discountableProductIds(await shop.services.catalogs.menu(1, NOON), battery)).toEqual([2]);
});

test("a product marked sold out has no stock, and its till codes stay private", async () => {
  const skus = [{ price_id: "each", sku: "0042" }];
  const shop = await openShop({ products: [aProduct({ stock: 5, sold_out: true, skus })] });
  const product = await shop.product(1);
  expect(product).toMatchObject({ inventory_each: 0, available_weights: [] });
  expect(product).not.toHaveProperty("skus");
});
