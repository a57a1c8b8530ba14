import { findOffer } from "../../../core/model/product.ts";
import { WEIGHT_TIERS } from "../../../core/model/weights.ts";
import { maxQuantity } from "../../../core/rules/quantity.ts";
import type { Db } from "../../db/tables.ts";
import { ApiError } from "../../http/api-error.ts";
import { loadProducts } from "../menu/queries.ts";
import { requireStore } from "../stores/queries.ts";
import { type CartLine, type CartRow, readLines, writeLine } from "./queries.ts";

const MAX_LINES = 100;

/** Puts a count of one weight in the cart, or refuses and says why. Removing is always allowed. */
export async function setLine(db: Db, cart: CartRow, line: CartLine): Promise<void> {
  if (line.count > 0) await checkLine(db, cart, line);
  await writeLine(db, cart.id, line);
}

async function checkLine(db: Db, cart: CartRow, { product_id, weight, count }: CartLine): Promise<void> {
  const store = await requireStore(db, cart.store_id);
  if (store.hide_prices) throw new ApiError("shopping_disabled", "Shopping disabled");

  const product = (await loadProducts(db, store.id, [product_id])).get(product_id);
  if (!product?.visible) throw new ApiError("product_not_found", "Product not found");
  const offer = findOffer(product, weight);
  if (!offer) {
    throw new ApiError("weight_unavailable", `${product.name} is not sold as ${WEIGHT_TIERS[weight].label}.`);
  }

  const most = maxQuantity(product, offer);
  if (most === 0) {
    throw new ApiError("quantity_unavailable", `${product.name} is no longer available at ${store.name}.`);
  }
  if (count > most) {
    const limit = most === offer.stock ? `Only ${most} left` : `The limit is ${most} per order`;
    throw new ApiError("quantity_unavailable", `${limit} of ${product.name}.`);
  }

  const others = (await readLines(db, cart.id)).filter(
    (other) => other.product_id !== product_id || other.weight !== weight,
  );
  if (others.length >= MAX_LINES) {
    throw new ApiError("cart_full", `A bag holds at most ${MAX_LINES} different products.`);
  }
}
