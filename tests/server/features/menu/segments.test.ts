import { expect, test } from "vitest";
import { aProduct, aSpecial, percentOff } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { signUp } from "../../../support/shopper.ts";

async function inSegments(shop, ...ids) {
  const shopper = await signUp(shop);
  const rows = ids.map((segment_id) => ({ user_id: shopper.user.id, store_id: 1, segment_id }));
  await shop.db.insertInto("user_segments").values(rows).execute();
  return shopper;
}

async function seenBy(shopper) {
  const priceOf = (product) => product.discounted_price_each ?? product.price_each;
  const { rows } = await shopper.read("/stores/1/menu_rows");
  const { products } = await shopper.read("/stores/1/menu_products");
  const prices = [rows[0].products[0], products[0], await shopper.product(1)].map(priceOf);
  return {
    prices: [...new Set([...prices, (await shopper.fillBag(1)).pos_cart.total])],
    specials: (await shopper.read("/stores/1/specials")).specials.map(({ id }) => id),
  };
}

test("the menu shows each shopper the price that their bag will charge", async () => {
  const shop = await openShop({
    products: [aProduct({ price: 2000 })],
    specials: [
      aSpecial({ id: 1, ...percentOff(10), excluded_user_segment_ids: [9] }),
      aSpecial({ id: 2, ...percentOff(50), included_user_segment_ids: [5] }),
    ],
  });
  expect(await seenBy(await inSegments(shop, 5))).toEqual({ prices: [10], specials: [1, 2] });
  expect(await seenBy(await inSegments(shop, 9))).toEqual({ prices: [20], specials: [] });
  expect(await seenBy(await inSegments(shop, 7))).toEqual({ prices: [18], specials: [1] });
  expect(await seenBy(shop)).toEqual({ prices: [18], specials: [1] });
});

test("a segment's menu follows the stock", async () => {
  const shop = await openShop({
    products: [aProduct({ id: 1, stock: 1 }), aProduct({ id: 2 })],
    specials: [aSpecial({ included_user_segment_ids: [5] })],
  });
  const member = await inSegments(shop, 5);
  const inFirstRow = async () => (await member.read("/stores/1/menu_rows")).rows[0].total;
  expect(await inFirstRow()).toBe(2);
  await shop.order(1);
  expect(await inFirstRow()).toBe(1);
});
