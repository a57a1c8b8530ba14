import { expect, test } from "vitest";
import { saveOperatorSettings } from "../../../../server/features/operator-settings/queries.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aProduct, aStore } from "../../../support/builders.ts";
import { connectShop, openShop } from "../../../support/shop.ts";
import { PASSWORD, signUp } from "../../../support/shopper.ts";
import { signIn } from "../../../support/staff.ts";

const products = [aProduct({ id: 1 }), aProduct({ id: 2 })];

const completeOrders = (shop) => shop.db.updateTable("reservations").set({ status: "completed" }).execute();
const write = (shopper, review, id = 1) => shopper.post(`/products/${id}/reviews`, { store_id: 1, review });
const reviewsOf = (shop, query = "product_id=1") => shop.read(`/stores/1/reviews?${query}`);

/** A shopper with a completed order of product 1. */
async function buyer(shop, details) {
  const shopper = await signUp(shop, details);
  const { id } = await shopper.order(1);
  await completeOrders(shop);
  return { ...shopper, orderId: id };
}

test("only a shopper who has taken a product home may review it", async () => {
  const shop = await openShop({ products });
  await buyer(shop);
  const ada = await signUp(shop, { first_name: "Ada" });
  const unreviewed = async () =>
    (await ada.read("/users/unreviewed_products?store_id=1")).products.map(({ id }) => id);
  expect((await write(shop, { rating: 5 })).status).toBe(401);
  await ada.order(1);
  expectRefusal(await write(ada, { rating: 5 }), "forbidden");
  expect(await unreviewed()).toEqual([]);

  await completeOrders(shop);
  expect(await unreviewed()).toEqual([1]);
  expectRefusal(await write(ada, { rating: 5 }, 2), "forbidden");
  ok(await write(ada, { rating: 5, comment: " <b>Fine</b> ", feelings: ["Happy", "Happy"] }));
  expect(await unreviewed()).toEqual([]);
  const { reviews } = await reviewsOf(shop);
  expect(reviews).toMatchObject([
    { comment: "<b>Fine</b>", nickname: "Anonymous", feelings: ["Happy"], sample: false },
  ]);
  expect(JSON.stringify(reviews)).not.toMatch(/Ada|user_id|subject/);
});

test("a bad review is refused, and a second one replaces the first", async () => {
  const shop = await openShop({ products });
  const ada = await buyer(shop);
  for (const bad of [
    { rating: 0 },
    { rating: 6 },
    { rating: 4.5 },
    { rating: 3, comment: "x".repeat(2001) },
  ]) {
    expectRefusal(await write(ada, bad), "invalid_request");
  }
  (await Promise.all([write(ada, { rating: 1 }), write(ada, { rating: 1 })])).map(ok);
  ok(await ada.post(`/users/reservations/${ada.orderId}/reviews`, { review: { rating: 4, product_id: 1 } }));
  expect(await reviewsOf(shop)).toMatchObject({ total: 1, stars: [0, 0, 0, 1, 0] });
});

test("an average shows from five reviews, on every server, and hidden ones do not count", async () => {
  const shop = await openShop({ products: [aProduct({ aggregate_rating: 4, review_count: 4 })] });
  const other = await connectShop(shop.location);
  expect(await other.product(1)).toMatchObject({ aggregate_rating: null, review_count: 4 });
  const ada = await buyer(shop);
  const { id } = ok(await write(ada, { rating: 1 })).review;
  expect(await other.product(1)).toMatchObject({ aggregate_rating: 3.4, review_count: 5 });

  const owner = await signIn(shop);
  ok(await owner.patch(`/staff/stores/1/reviews/${id}`, { hidden: true }));
  expect(ok(await write(ada, { rating: 2, comment: "Rude" })).review.hidden).toBe(true);
  await ada.delete(`/users/reviews/${id}`);
  expect((await ada.read("/users/reviews?store_id=1")).reviews).toMatchObject([{ comment: "" }]);
  expect(ok(await write(ada, { rating: 2 })).review.hidden).toBe(true);
  expect(await reviewsOf(other)).toMatchObject({
    reviews: [],
    total: 0,
    rating: { average: null, count: 4 },
  });
  expect((await owner.read("/staff/stores/1/reviews?status=hidden")).reviews).toMatchObject([
    { id, product_name: "Product 1" },
  ]);
  expect((await owner.read("/staff/stores/1/reviews?status=shown")).total).toBe(0);

  await shop.save({ store: aStore({ id: 2 }) });
  const stranger = await signIn(shop, "owner", 2);
  expectRefusal(await stranger.patch(`/staff/stores/2/reviews/${id}`, { hidden: false }), "not_found");
});

test("a review of an order is a review of the store", async () => {
  const shop = await openShop({ products });
  const [ada, ben] = [await buyer(shop), await buyer(shop)];
  const due = async () => (await ada.read("/users/reviews?store_id=1")).last_reservation_id;
  const path = `/users/reservations/${ada.orderId}/reviews`;
  expect(await due()).toBe(ada.orderId);
  expectRefusal(await ben.post(path, { review: { rating: 1 } }), "reservation_not_found");
  ok(await ada.post(path, { review: { rating: 5, nickname: "A." } }));
  expect((await reviewsOf(shop, "")).reviews).toMatchObject([{ nickname: "A.", product_id: null }]);
  expect((await reviewsOf(shop)).total).toBe(0);
});

test("a shopper has one review of a store, however often they order", async () => {
  const shop = await openShop({ products });
  const ada = await buyer(shop);
  const review = (orderId, rating) =>
    ada.post(`/users/reservations/${orderId}/reviews`, { review: { rating } });
  const { id } = ok(await review(ada.orderId, 1)).review;
  const again = await ada.order(2);
  expectRefusal(await review(again.id, 2), "forbidden");
  await completeOrders(shop);
  expect(ok(await review(again.id, 2)).review.id).toBe(id);
  expect(await reviewsOf(shop, "")).toMatchObject({ total: 1, stars: [0, 1, 0, 0, 0] });

  ok(await (await signIn(shop)).patch(`/staff/stores/1/reviews/${id}`, { hidden: true }));
  const third = await ada.order(1);
  await completeOrders(shop);
  ok(await review(third.id, 1));
  expect((await reviewsOf(shop, "")).total).toBe(0);
});

test("votes count once each, and order the reviews", async () => {
  const shop = await openShop({ products });
  const [ada, ben] = [await buyer(shop), await buyer(shop)];
  const { id } = ok(await write(ada, { rating: 2 })).review;
  ok(await write(ben, { rating: 5 }));
  const vote = (shopper, upvoted) => shopper.put(`/reviews/${id}/upvote`, { upvoted });
  const ratings = async (query) =>
    (await reviewsOf(shop, `product_id=1&${query}`)).reviews.map((it) => it.rating);

  expectRefusal(await vote(ada, true), "forbidden");
  await vote(ben, true);
  expect(ok(await vote(ben, true)).review.upvote_count).toBe(1);
  expect([await ratings("sort=newest"), await ratings("sort=helpful")]).toEqual([
    [5, 2],
    [2, 5],
  ]);
  expect(await ratings("sort=lowest&per_page=1&page=2")).toEqual([5]);
  expect(ok(await vote(ben, false)).review.upvote_count).toBe(0);
});

test("a shopper's reviews are theirs to export and delete, and go with the account", async () => {
  const shop = await openShop({ products });
  const [ada, ben] = [await buyer(shop), await buyer(shop)];
  const { id } = ok(await write(ada, { rating: 2 })).review;
  ok(await write(ben, { rating: 5, comment: "Mine" }));
  expectRefusal(await ben.delete(`/users/reviews/${id}`), "not_found");
  expect((await ada.delete(`/users/reviews/${id}`)).status).toBe(204);
  expect((await ben.request("/users/export")).body.reviews.written).toMatchObject([{ comment: "Mine" }]);
  expect((await shop.product(1)).review_count).toBe(1);
  expect((await ben.post("/users/deletion", { current_password: PASSWORD })).status).toBe(204);
  expect((await shop.product(1)).review_count).toBe(0);
});

test.each([
  ["in Ohio", (shop) => shop.save({ store: aStore({ state: "OH" }) })],
  [
    "in a state that the operator lists",
    (shop) => saveOperatorSettings(shop.db, { review_hidden_states: ["CO"] }),
  ],
  [
    "with both switches off",
    (shop) => shop.save({ store: aStore({ product_reviews_enabled: false, force_disable_reviews: true }) }),
  ],
])("nothing of reviews is sent or taken %s", async (_, change) => {
  const shop = await openShop({
    store: { state: "CO" },
    products: [aProduct({ aggregate_rating: 5, review_count: 9 })],
  });
  const ada = await buyer(shop);
  ok(await write(ada, { rating: 5 }));
  expect((await shop.product(1)).review_count).toBe(10);

  await change(shop);
  expect(await shop.product(1)).toMatchObject({ aggregate_rating: null, review_count: 0 });
  expect(await reviewsOf(shop)).toMatchObject({ reviews: [], rating: { average: null, count: 0 } });
  expect((await shop.read("/stores/1/menu_categories")).has_reviews).toBe(false);
  expectRefusal(await write(ada, { rating: 5 }), "forbidden");
});
