import { expect } from "vitest";
import { ok } from "../../support/api-client.ts";
import { aProduct } from "../../support/builders.ts";
import { countRows } from "../../support/database.ts";
import { soldUnits, times } from "./shop.ts";

const STOCK = 100_000;
const SHOPPERS = 6;

export const PRODUCTS = [aProduct({ id: 1, stock: STOCK }), aProduct({ id: 2, stock: STOCK })];

/** Shoppers who order without pause, and remember what they were told. */
export function crowd() {
  const acknowledged = [];
  const unanswered = [];

  async function shop(server, afterOrder) {
    for (;;) {
      const cart = await server.fillBag({ product_id: 1, count: 2 }, 2);
      const request = await server.checkoutRequest(cart);
      unanswered.push(request);
      acknowledged.push(ok(await server.post("/carts/checkout", request)).reservation);
      unanswered.splice(unanswered.indexOf(request), 1);
      afterOrder();
    }
  }

  return {
    acknowledged,

    /** Strikes once `orders` more are placed. Answers with what stopped each shopper. */
    async orderUntil(server, orders, strike) {
      let left = orders;
      let struck = null;
      const afterOrder = () => {
        if (--left === 0) struck = strike();
      };
      const failures = await times(SHOPPERS, () => shop(server, afterOrder).catch((error) => error));
      expect(struck, String(failures[0])).not.toBeNull();
      await struck;
      return failures.map(({ message }) => message);
    },

    /** As a shopper does who never heard back. Answers with how many did. */
    async tryAgain(server) {
      const requests = unanswered.splice(0);
      for (const request of requests)
        acknowledged.push(ok(await server.post("/carts/checkout", request)).reservation);
      return requests.length;
    },

    /** Every order that was acknowledged is there, whole and once, and no other has taken stock. */
    async expectBooksAddUp(server, db) {
      for (const order of acknowledged) expect(await server.receipt(order)).toEqual(order);
      const orders = acknowledged.length;
      expect(await countRows(db, "reservations")).toBe(orders);
      expect([await soldUnits(db, 1), await soldUnits(db, 2)]).toEqual([2 * orders, orders]);
      const left = await times(2, async (index) => (await server.product(index + 1)).inventory_each);
      expect(left).toEqual([STOCK - 2 * orders, STOCK - orders]);
    },
  };
}
