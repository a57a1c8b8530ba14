import { randomUUID } from "node:crypto";
import { aCustomer } from "../../tests/support/builders.ts";
import { expect } from "../support/fixtures.ts";

async function call(server, path, { token, body, method = body && "POST" } = {}) {
  const headers = token && { Authorization: `Bearer ${token}` };
  const response = await fetch(`${server.origin}/api${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  expect(answer.error).toBeUndefined();
  return answer;
}

export async function newShopper(server) {
  const user = { email: `${randomUUID()}@example.com`, phone: "3035550188", password: randomUUID() };
  const { token } = await call(server, "/users", { body: { user } });
  return { ...user, token };
}

/** Orders Plum Drops from store 1, as a guest when there is no token. */
export async function orderPlums(server, token) {
  const product = { product_id: 2, price_id: "each" };
  const { cart } = await call(server, "/cart_products", { token, body: { store_id: 1, product } });
  const slot = (await call(server, "/stores/1/reservation_slots/pickup")).reservation_slots[1];
  const body = {
    uuid: cart.uuid,
    slot,
    customer: aCustomer(),
    payment_method: "Cash",
    expected_total: cart.pos_cart.total,
  };
  return (await call(server, "/carts/checkout", { token, body })).reservation;
}
