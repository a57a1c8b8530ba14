import type * as v from "valibot";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import {
  addCartProduct,
  createCart,
  deleteCart,
  deleteCartProduct,
  deleteUnavailableProducts,
  getCart,
  getPosCart,
  type NewCart,
  updateCartProduct,
} from "../../../core/contract/carts.ts";
import type { Db } from "../../db/tables.ts";
import { ApiError } from "../../http/api-error.ts";
import { type Route, route } from "../../http/route.ts";
import type { Services } from "../../services.ts";
import { requireStore } from "../stores/queries.ts";
import { type Bag, loadBag } from "./bag.ts";
import { presentCart, presentTotals } from "./present.ts";
import { type CartRow, insertCart, lockCart, pending, readCart, writeLine } from "./queries.ts";
import { setLine } from "./set-line.ts";

export const cartRoutes: Route[] = [
  route(createCart, async ({ body }, services) => ({
    cart: await changeCart(services, body, async () => {}),
  })),

  route(getCart, async ({ query }, services) => ({ cart: presentCart(await readBag(services, query.uuid)) })),

  route(getPosCart, async ({ query }, services) => ({
    pos_cart: presentTotals(await readBag(services, query.cart_uuid)),
  })),

  route(deleteCart, async ({ body }, { db, now }) => {
    await db.transaction().execute(async (transaction) => {
      const cart = pending(await lockCart(transaction, body.uuid, now()));
      await transaction.deleteFrom("carts").where("id", "=", cart.id).execute();
    });
    return undefined;
  }),

  route(addCartProduct, async ({ body }, services) => {
    const { product_id, price_id, count } = body.product;
    const cart = await changeCart(services, body.cart_uuid ?? body, async (db, row) => {
      if (row.store_id !== body.store_id) {
        throw new ApiError("cart_store_mismatch", "This bag holds products from another store.");
      }
      await setLine(db, row, { product_id, weight: price_id, count });
    });
    return { cart_uuid: cart.uuid, cart };
  }),

  route(updateCartProduct, async ({ params: { product_id }, body }, services) => {
    const { price_id, count } = body.product;
    const cart = await changeCart(services, body.cart_uuid, (db, row) =>
      setLine(db, row, { product_id, weight: price_id, count }),
    );
    const line = cart.products.find((it) => it.id === product_id && it.price_id === price_id);
    return { cart_product: line ?? null, cart };
  }),

  route(deleteCartProduct, async ({ params: { product_id }, body }, services) => ({
    cart: await changeCart(services, body.cart_uuid, (db, row) =>
      setLine(db, row, { product_id, weight: body.price_id, count: 0 }),
    ),
  })),

  route(deleteUnavailableProducts, async ({ body }, services) => ({
    cart: await changeCart(services, body.cart_uuid, async (db, row) => {
      const { unavailable } = await loadBag(db, row, services.now());
      for (const line of unavailable) await writeLine(db, row.id, { ...line, count: line.available });
    }),
  })),
];

async function readBag({ db, now }: Services, uuid: string): Promise<Bag> {
  return loadBag(db, pending(await readCart(db, uuid)), now());
}

/** Changes the cart with this uuid, or a new one, all or nothing. Answers with the cart as it then stands. */
function changeCart(
  { db, now }: Services,
  target: string | NewCart,
  change: (transaction: Db, cart: CartRow) => Promise<void>,
): Promise<v.InferInput<typeof Cart>> {
  return db.transaction().execute(async (transaction) => {
    if (typeof target !== "string") await requireStore(transaction, target.store_id);
    const cart = await (typeof target === "string"
      ? lockCart(transaction, target, now())
      : insertCart(transaction, target, now()));
    await change(transaction, pending(cart));
    return presentCart(await loadBag(transaction, cart, now()));
  });
}
