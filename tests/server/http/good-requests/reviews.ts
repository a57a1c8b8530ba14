import { signUp } from "../../../support/shopper.ts";

const review = { rating: 5, comment: "Good", nickname: "A", feelings: ["Happy"], activities: ["Outdoors"] };

export function goodRequests(shop) {
  const completed = async (client) => {
    const { id } = await client.order(1);
    await shop.db.updateTable("reservations").set({ status: "completed" }).execute();
    return id;
  };
  const written = async (client) => {
    await completed(client);
    return (await client.post("/products/1/reviews", { store_id: 1, review })).body.review.id;
  };
  const anothers = async () => written(await signUp(shop));
  return {
    "GET /stores/:id/reviews": { params: { id: 1 }, query: { product_id: 1, sort: "helpful", page: 1 } },
    "GET /users/unreviewed_products": { query: { store_id: 1 } },
    "GET /users/reviews": { query: { store_id: 1 } },
    "POST /products/:id/reviews": async (client) => {
      await completed(client);
      return { params: { id: 1 }, body: { store_id: 1, review } };
    },
    "POST /users/reservations/:id/reviews": async (client) => ({
      params: { id: await completed(client) },
      body: { review: { ...review, product_id: 1 } },
    }),
    "DELETE /users/reviews/:id": async (client) => ({ params: { id: await written(client) } }),
    "PUT /reviews/:id/upvote": async () => ({ params: { id: await anothers() }, body: { upvoted: true } }),
    "GET /staff/stores/:store_id/reviews": { params: { store_id: 1 }, query: { status: "shown", page: 1 } },
    "PATCH /staff/stores/:store_id/reviews/:id": async () => ({
      params: { store_id: 1, id: await anothers() },
      body: { hidden: true },
    }),
  };
}
