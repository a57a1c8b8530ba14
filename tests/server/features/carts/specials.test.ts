import { expect, test } from "vitest";
import { ALL_MODES } from "../../../support/all-modes.ts";
import { expectRefusal, ok, outcomes } from "../../../support/api-client.ts";
import { aProduct, aSpecial, bundleOf, centsOff, ordersFrom, percentOff } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";

const products = [1, 2, 3].map((id) => aProduct({ id }));
const validate = (shop, cart, code) =>
  shop.get(`/carts/validate_promo_code?uuid=${cart.uuid}&promo_code=${encodeURIComponent(code)}`);

test("a code is previewed, applied and cleared", async () => {
  const shop = await openShop({ specials: [aSpecial({ title: "Secret", promo_code: "SAVE10" })] });
  const cart = await shop.fillBag(1);
  expect(JSON.stringify(cart)).not.toMatch(/SAVE10|Secret/);

  expect(ok(await validate(shop, cart, " save 10")).cart.pos_cart.total).toBe(9);
  expect(await shop.reload(cart)).toEqual(cart);

  const applied = ok(await shop.choose(cart, { promo_code: " save10 " })).cart;
  expect(applied).toMatchObject({
    promo_code: "save10",
    special_has_changed: false,
    applied_specials: [{ id: 1, title: "Secret", amount: 1, by_promo_code: true }],
  });
  expectRefusal(await shop.choose(cart, { promo_code: "OTHER" }), "promo_code_invalid", "Not Valid");
  expect(await shop.reload(cart)).toEqual(applied);
  expect(ok(await shop.choose(cart, { promo_code: "" })).cart).toEqual(cart);
});

test.each([
  ["unknown", { promo_code: "OTHER" }],
  ["switched off", { enabled: false }],
  ["not started", { start_date: "2026-06-11" }],
  ["ended", { end_date: "2026-06-09" }],
  ["for other customers", { included_user_segment_ids: [7] }],
  ["used up", { promo_code_max_number_of_uses: 0 }],
])("a code that is %s gets the same answer", async (_, details) => {
  const shop = await openShop({ specials: [aSpecial({ promo_code: "SAVE10", ...details })] });
  const cart = await shop.fillBag(1);
  expect(ok(await validate(shop, cart, "SAVE10"))).toEqual({ validations: { promo_code: "Not Valid" } });
  expectRefusal(await shop.choose(cart, { promo_code: "SAVE10" }), "promo_code_invalid", /^Not Valid$/);
});

test("a code waits for the bag to be eligible, and says why", async () => {
  const shop = await openShop({ specials: [aSpecial({ promo_code: "BIG", ...ordersFrom(2000) })] });
  const { cart } = ok(await shop.choose(await shop.fillBag(1), { promo_code: "BIG" }));
  expect(cart.rejected_specials).toMatchObject([{ id: 1, reason: "spend_too_low", by_promo_code: true }]);
  expect(ok(await shop.add({ product_id: 1, count: 2 }, cart)).cart).toMatchObject({
    cart_discount_amount: 2,
    cart_discount_special_id: 1,
    rejected_specials: [],
  });
});

test("a code does not reveal a coming special that shares it", async () => {
  const specials = [
    aSpecial({ promo_code: "SAVE" }),
    aSpecial({ id: 2, promo_code: "SAVE", start_date: "2026-07-01" }),
  ];
  const shop = await openShop({ specials });
  expect(ok(await shop.choose(await shop.fillBag(1), { promo_code: "SAVE" })).cart.rejected_specials).toEqual(
    [],
  );
});

test("a lapsed code does not block the change that it is sent back with", async () => {
  const shop = await openShop({ store: ALL_MODES, specials: [aSpecial({ promo_code: "SAVE" })] });
  const { cart } = ok(await shop.choose(await shop.fillBag(1), { promo_code: "SAVE" }));
  await shop.save({ specials: [aSpecial({ promo_code: "SAVE", end_date: "2026-06-09" })] });
  expect(
    ok(await shop.choose(cart, { promo_code: "SAVE", reservation_mode: "curbside" })).cart,
  ).toMatchObject({
    reservation_mode: "curbside",
    rejected_specials: [{ reason: "expired" }],
  });
});

test("both ways of trying a code share one allowance", async () => {
  const shop = await openShop({ rateLimits: true });
  const cart = await shop.fillBag(1);
  const answers = [];
  for (let guess = 0; guess < 11; guess++) {
    answers.push(
      await validate(shop, cart, `A${guess}`),
      await shop.choose(cart, { promo_code: `B${guess}` }),
    );
  }
  expect(outcomes(answers)).toEqual({ ok: 10, promo_code_invalid: 10, rate_limited: 2 });
});

test("a bag explains the specials that lost, and names no secret one", async () => {
  const shop = await openShop({
    specials: [
      aSpecial({ id: 1, ...percentOff(20) }),
      aSpecial({ id: 2 }),
      aSpecial({ id: 3, hidden_from_page: true }),
      aSpecial({ id: 4, promo_code: "X", reservation_modes: ["delivery"] }),
      aSpecial({ id: 5, start_date: "2026-07-01" }),
      aSpecial({ id: 6, included_user_segment_ids: [1] }),
    ],
  });
  expect((await shop.fillBag(1)).rejected_specials).toMatchObject([{ id: 2, reason: "outdone" }]);
});

test("the cap on specials is reported when it costs money", async () => {
  const specials = [1, 2].map((id) => aSpecial({ id, ...centsOff(id * 100), on: { product_ids: [id] } }));
  const shop = await openShop({ store: { max_specials_per_cart: 1 }, products, specials });
  expect((await shop.fillBag(1)).max_specials_per_cart_hit).toBe(false);
  expect(await shop.fillBag(1, 2)).toMatchObject({
    max_specials_per_cart: 1,
    max_specials_per_cart_hit: true,
    applied_specials: [{ id: 2 }],
  });
});

test("a special that changes under a bag is flagged until acknowledged", async () => {
  const shop = await openShop({ products, specials: [aSpecial()] });
  const cart = await shop.fillBag(1, { product_id: 1, count: 3 }, 2);
  expect(cart.special_has_changed).toBe(false);

  await shop.save({ specials: [aSpecial({ enabled: false })] });
  expect(await shop.reload(cart)).toMatchObject({
    special_has_changed: true,
    brand_special_has_changed: false,
  });
  expect(ok(await shop.add(3, cart)).cart.special_has_changed).toBe(true);
  ok(await shop.delete("/carts/changed_special_flag", { uuid: cart.uuid }));
  expect((await shop.reload(cart)).special_has_changed).toBe(false);
});

test("a product that leaves the menu is no change of special", async () => {
  const shop = await openShop({ products, specials: [aSpecial()] });
  const cart = await shop.fillBag(1, 2);
  await shop.save({ products: [aProduct({ id: 2, visible: false })] });
  expect((await shop.reload(cart)).special_has_changed).toBe(false);
  expect(await shop.read(`/carts/get_unavailable_product_ids?uuid=${cart.uuid}`)).toEqual({
    unavailable_product_ids: [2],
  });
});

test("a bundle goes from started to unlocked to applied", async () => {
  const bundle = bundleOf({ buy: 2, of: { product_ids: [1] }, from: { product_ids: [2, 4] } });
  const shop = await openShop({
    products: [...products, aProduct({ id: 4, stock: 0 })],
    specials: [aSpecial({ ...bundle, ...percentOff(50) })],
  });
  const cart = await shop.fillBag(1, 3);
  const find = async (id) =>
    (await shop.read(`/carts/find_bundle_specials?uuid=${cart.uuid}&touched_product_id=${id}`))
      .bundle_possibilities;
  expect(cart.bundle_possibilities).toMatchObject([
    { special_id: 1, status: "partially_qualified", items_needed: 1, discountable_product_ids: [2] },
  ]);
  expect([await find(1), await find(3)]).toEqual([cart.bundle_possibilities, []]);

  await shop.add({ product_id: 1, count: 2 }, cart);
  expect(await find(1)).toMatchObject([{ status: "qualified" }]);
  expect(ok(await shop.add(2, cart)).cart.pos_cart.discount_total).toBe(5);
  expect(await find(2)).toMatchObject([{ status: "applied" }]);
});
