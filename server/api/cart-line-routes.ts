import {
  addCartProduct,
  buildCart,
  deleteCartProduct,
  deleteUnavailableProducts,
  getUnavailableProductIds,
  listCartToppers,
  lookUpProducts,
  type RejectedItem,
  updateCartProduct,
} from "../../core/contract/carts.ts";
import { t } from "../../core/words/t.ts";
import { ApiError } from "../api-error.ts";
import { matchLines } from "../features/carts/bag.ts";
import { changeCart } from "../features/carts/change-cart.ts";
import { findPendingCart, pending, readCart, readLines, writeLine } from "../features/carts/queries.ts";
import { replaceLines } from "../features/carts/replace-lines.ts";
import { setLine } from "../features/carts/set-line.ts";
import { presentProduct } from "../features/menu/present.ts";
import { cartToppers } from "../features/menu/recommendations/recommend.ts";
import { requireStore } from "../features/stores/queries.ts";
import { type Route, route } from "./route.ts";

export const cartLineRoutes: Route[] = [
  route(addCartProduct, async ({ shopper, kiosk, body }, services) => {
    const { product_id, price_id: weight, count } = body.product;
    const cart = await changeCart(services, shopper, body.cart_uuid || { ...body, kiosk }, {
      customerType: body.customer_type,
      lines: async (db, store, row) => {
        if (store.id !== body.store_id) {
          throw new ApiError("cart_store_mismatch", t("This bag holds products from another store."));
        }
        const replaced = body.replaces_price_id;
        if (replaced) await writeLine(db, row.id, { product_id, weight: replaced, count: 0 });
        await setLine(db, store, row, { product_id, weight, count }, services.now());
      },
    });
    return { cart_uuid: cart.uuid, cart };
  }),

  route(updateCartProduct, async ({ shopper, params: { product_id }, body }, services) => {
    const { price_id: weight, count } = body.product;
    const cart = await changeCart(services, shopper, body.cart_uuid, {
      lines: (db, store, row) => setLine(db, store, row, { product_id, weight, count }, services.now()),
    });
    const line = cart.products.find((it) => it.id === product_id && it.price_id === weight);
    return { cart_product: line ?? null, cart };
  }),

  route(deleteCartProduct, async ({ shopper, params: { product_id }, body }, services) => ({
    cart: await changeCart(services, shopper, body.cart_uuid, {
      lines: (db, _, row) => writeLine(db, row.id, { product_id, weight: body.price_id, count: 0 }),
    }),
  })),

  route(buildCart, async ({ shopper, kiosk, body }, services) => {
    const kept = body.cart_uuid
      ? await findPendingCart(services.db, body.cart_uuid, body.store_id, shopper)
      : undefined;
    let rejected: RejectedItem[] = [];
    const cart = await changeCart(services, shopper, kept?.uuid ?? { ...body, kiosk }, {
      customerType: body.customer_type,
      lines: async (db, store, row) => {
        rejected = await replaceLines(db, store, row, body.products, services.now());
      },
      acknowledges: true,
    });
    return { cart_uuid: cart.uuid, cart, rejected };
  }),

  route(getUnavailableProductIds, async ({ shopper, query }, { db }) => {
    const cart = pending(await readCart(db, query.uuid, shopper));
    const store = await requireStore(db, cart.store_id);
    const { unavailable } = await matchLines(db, store, await readLines(db, cart.id), cart);
    return { unavailable_product_ids: [...new Set(unavailable.map((line) => line.product_id))] };
  }),

  route(deleteUnavailableProducts, async ({ shopper, body }, services) => ({
    cart: await changeCart(services, shopper, body.cart_uuid, {
      lines: async (db, store, row) => {
        const { unavailable } = await matchLines(db, store, await readLines(db, row.id), row);
        for (const line of unavailable) await writeLine(db, row.id, { ...line, count: line.available });
      },
    }),
  })),

  route(lookUpProducts, async ({ params, query, shopper }, { catalogs, now }) => {
    const { byId } = await catalogs.menu(params.id, now(), shopper);
    const listings = query.product_ids.flatMap((id) => byId.get(id) ?? []).filter((it) => it.product.visible);
    return { products: listings.map((listing) => presentProduct(listing, params.id)) };
  }),

  route(listCartToppers, async ({ params, query, shopper }, { catalogs, now }) => {
    const listings = cartToppers(await catalogs.menu(params.id, now(), shopper), query.product_ids);
    return { products: listings.map((listing) => presentProduct(listing, params.id)) };
  }),
];
