import fc from "fast-check";
import { expect, test } from "vitest";
import { ok } from "../../support/api-client.ts";
import { aSpecial } from "../../support/builders.ts";
import { aRow, importedShop, STORE_ID } from "./support.ts";

const percentOff = (discount_percent, special_id = 7) => ({
  special_id,
  discount_type: "percent",
  discount_percent,
});
const onSpecial = (id, percent, specialId) =>
  aRow({ id, special_price_each: percentOff(percent, specialId) });
const salePrices = async (shop) =>
  (await shop.menu()).map((product) => product.discounted_price_each ?? null);

test("rows on one special share it, with weights named only where a product is partly on it", async () => {
  const shop = await importedShop();
  await shop.importMenu([
    onSpecial(1, 25),
    aRow({ id: 2, price_gram: 8, special_price_gram: percentOff(25) }),
    onSpecial(3, 25),
  ]);
  expect(await shop.specials()).toMatchObject([
    {
      id: 7,
      source: "menu",
      discount_percent: 25,
      rules: {
        includes: [
          { product_ids: [1, 3], weights: [] },
          { product_ids: [2], weights: ["gram"] },
        ],
      },
    },
  ]);
  const product = { product_id: 2, price_id: "gram", count: 2 };
  const { cart } = ok(await shop.post("/cart_products", { store_id: STORE_ID, product }));
  expect(cart.discounted_subtotal).toBe(12);
});

test.each([
  [{ discounted_price_each: 17.5 }, 17.5, "$2.50 OFF"],
  [{ discounted_price_each: 15, special_id: 7, special_amount: "25% OFF" }, 15, "25% OFF"],
  [{ discounted_price_each: 14, special_price_each: percentOff(25) }, 14, "$6 OFF"],
  [{ special_price_each: { discount_type: "dollar_amount", discount_amount: "3" } }, 17, "$3 OFF"],
  [{ special_price_each: { discount_type: "target_price", discount_price: "12.0" } }, 12, "$12"],
  [{ special_price_each: { special_id: 7, discount_type: "target_price", discount_price: 0 } }, 20, null],
  [{ special_id: 7, special_custom_badge: "NEW" }, 20, null],
  [{ discounted_price_each: 0 }, 20, null],
  [{ price_each: null, discounted_price_each: 16 }, 16, null],
])("a row priced at 20 with %j sells for %d, labelled %j", async (changes, price, label) => {
  const shop = await importedShop();
  await shop.importMenu([aRow({ id: 1, ...changes })]);
  const product = await shop.product(1);
  expect([product.discounted_price_each ?? product.price_each, product.special_amount]).toEqual([
    price,
    label,
  ]);
});

test("a product that lost its special loses it, and the special goes with its last product", async () => {
  const shop = await importedShop();
  await shop.importMenu([onSpecial(1, 25), onSpecial(2, 25), aRow({ id: 3 })]);
  expect(await shop.importMenu([aRow({ id: 1 })])).toMatchObject({ updated: 1 });
  expect(await salePrices(shop)).toEqual([null, 15, null]);
  await shop.importMenu([aRow({ id: 2 })]);
  expect(await salePrices(shop)).toEqual([null, null, null]);
  expect(await shop.specials()).toEqual([]);
});

test("new terms reach only the products in the file", async () => {
  const shop = await importedShop();
  await shop.importMenu([onSpecial(1, 25), onSpecial(2, 25)]);
  await shop.importMenu([onSpecial(2, 50)]);
  expect(await salePrices(shop)).toEqual([15, 10]);
  expect((await shop.product(2)).special_id).toBe(7);
});

test("staff specials are never touched, even when a file uses their ids", async () => {
  const shop = await importedShop();
  const staffSpecial = (id) =>
    aSpecial({ id, discount_percent: 10, rules: { includes: [{ product_ids: [2] }] } });
  await shop.save({ storeId: STORE_ID, specials: [staffSpecial(7), staffSpecial(1e9)] });
  const staff = await shop.specials();
  for (const unchanged of [0, 2]) {
    expect(await shop.importMenu([onSpecial(1, 25), aRow({ id: 2 })])).toMatchObject({ unchanged });
    expect(await salePrices(shop)).toEqual([15, 18]);
    expect(await shop.specials()).toEqual([
      ...staff,
      expect.objectContaining({ id: 1e9 + 1, source: "menu" }),
    ]);
  }
});

test("after any run of files, each weight sells for what the last file to name its product said", async () => {
  const offer = fc.record({
    cents: fc.integer({ min: 500, max: 9999 }),
    percent: fc.constantFrom(0, 15, 25),
    specialId: fc.constantFrom(null, 7, 8, 1e9),
  });
  const product = fc.record({ id: fc.integer({ min: 1, max: 6 }), gram: offer, ounce: offer });
  const files = fc.uniqueArray(product, { minLength: 1, selector: (it) => it.id });
  const shop = await importedShop();
  const expected = {};

  for (const file of fc.sample(files, { seed: 420, numRuns: 40 })) {
    const rows = file.map(({ id, ...offers }) => {
      const row = aRow({ id, price_each: null });
      expected[id] = Object.entries(offers).map(([weight, { cents, percent, specialId }]) => {
        // Rounding down, as some tills do, puts the file a cent away from the stated percent.
        const salePrice = Math.floor((cents * (100 - percent)) / 100) / 100;
        row[`price_${weight}`] = cents / 100;
        row[`discounted_price_${weight}`] = salePrice;
        if (percent && specialId) row[`special_price_${weight}`] = percentOff(percent, specialId);
        return salePrice;
      });
      return row;
    });
    await shop.importMenu(rows);
    const sold = (await shop.menu()).map((it) => [
      it.id,
      [it.discounted_price_gram ?? it.price_gram, it.discounted_price_ounce ?? it.price_ounce],
    ]);
    expect(Object.fromEntries(sold)).toEqual(expected);

    const specials = await shop.specials();
    expect(await shop.importMenu(rows)).toMatchObject({ unchanged: rows.length });
    expect(await shop.specials()).toEqual(specials);
  }
});
