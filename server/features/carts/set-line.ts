import type { Product } from "../../../core/model/product.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { type LimitLine, limitReport, roomFor } from "../../../core/rules/cart-limits.ts";
import type { Blocker } from "../../../core/rules/checkout-blockers.ts";
import { limitMessage } from "../../../core/rules/limit-words.ts";
import {
  cappedFor,
  findOffer,
  maxQuantity,
  type StockLine,
  unitsLeft,
} from "../../../core/rules/quantity.ts";
import { sizeLabel } from "../../../core/rules/size-label.ts";
import { formatMeasure } from "../../../core/words/formats.ts";
import { localized } from "../../../core/words/localized.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { CartRow, Db } from "../../db/tables.ts";
import { type Allowance, loadAllowance } from "../limits/allowance.ts";
import { loadProducts } from "../menu/queries.ts";
import { matchLines } from "./bag.ts";
import { patientsOnly } from "./customer-type.ts";
import { type CartLine, readLines, writeLine } from "./queries.ts";

export const MAX_LINES = 100;

export const noSuchProduct = (): Blocker => ({ code: "product_not_found", message: t("Product not found") });

/** How many of those asked for may go in, and why not all. */
export interface Fit {
  count: number;
  refusal: Blocker | null;
}

/** Puts a count of one weight in the cart, or refuses and says why. Removing is always allowed. */
export async function setLine(
  db: Db,
  store: Store,
  cart: CartRow,
  line: CartLine,
  now: Instant,
): Promise<void> {
  const refusal = line.count > 0 && (await whyRefused(db, store, cart, line, now));
  if (refusal) throw new ApiError(refusal.code, refusal.message);
  await writeLine(db, cart.id, line);
}

export function checkShopping(store: Store): void {
  if (store.hide_prices) throw new ApiError("shopping_disabled", t("Shopping disabled"));
}

async function whyRefused(
  db: Db,
  store: Store,
  cart: CartRow,
  line: CartLine,
  now: Instant,
): Promise<Blocker | null> {
  checkShopping(store);
  const stored = (await loadProducts(db, store.id, [line.product_id])).get(line.product_id);
  if (!stored?.visible) return noSuchProduct();
  const product = cappedFor(cart.reservation_mode, stored);

  const notForThem = patientsOnly(store, cart, product);
  if (notForThem) return notForThem;
  const held = await readLines(db, cart.id);
  const same = held.find((it) => it.product_id === line.product_id && it.weight === line.weight);
  const others = held.filter((it) => it !== same);
  if (others.length >= MAX_LINES) {
    return {
      code: "cart_full",
      message: t("A bag holds at most {most} different products.", { most: MAX_LINES }),
    };
  }
  // A bag that a new limit has left too full must be able to shrink a step at a time.
  if (same && line.count <= same.count) return fitStock(store, [], product, line.weight, line.count).refusal;
  const { lines } = await matchLines(db, store, others, cart);
  return fitLine(store, await loadAllowance(db, store, cart, now), lines, product, line.weight, line.count)
    .refusal;
}

/** Measures a line against stock, the product's cap, and the store's limits beside the `others`. */
export function fitLine(
  store: Store,
  { store: limiting, buyer }: Allowance,
  others: readonly (LimitLine & StockLine)[],
  product: Product,
  weight: Weight,
  count: number,
): Fit {
  const inStock = fitStock(store, others, product, weight, count);
  const { units, limit } = roomFor(limiting, limitReport(limiting, buyer, others).usage, product, weight);
  if (inStock.count <= units) return inStock;
  const { usage } = limitReport(limiting, buyer, [...others, { product, weight, count: inStock.count }]);
  const breach = usage.find((it) => it.rule === limit?.rule);
  if (!breach) throw new Error("A limit refused a line without naming its rule");
  return { count: units, refusal: { code: "over_limit", message: limitMessage(store.name, breach) } };
}

function fitStock(
  store: Store,
  others: readonly StockLine[],
  product: Product,
  weight: Weight,
  count: number,
): Fit {
  const offer = findOffer(product, weight);
  if (!offer) {
    const message = t("{product} is not sold as {size}.", {
      product: localized(product).name,
      size: sizeLabel(weight, null),
    });
    return { count: 0, refusal: { code: "weight_unavailable", message } };
  }
  const most = maxQuantity(product, offer, others);
  if (count <= most) return { count, refusal: null };
  if (maxQuantity(product, offer) === 0) return { count: 0, refusal: soldOut(store, product) };
  if (offer.jar !== undefined && most === unitsLeft(product, offer, others)) {
    const message = t("Only {grams} g left of {product}, for all its weights.", {
      grams: formatMeasure(offer.jar),
      product: localized(product).name,
    });
    return { count: most, refusal: { code: "quantity_unavailable", message } };
  }
  const named = { most, product: localized(product).name };
  const message =
    most === offer.stock
      ? t("Only {most} left of {product}.", named)
      : t("The limit is {most} per order of {product}.", named);
  return { count: most, refusal: { code: "quantity_unavailable", message } };
}

export function soldOut(store: Store, product: Product): Blocker {
  return {
    code: "quantity_unavailable",
    message: t("{product} is no longer available at {store}.", {
      product: localized(product).name,
      store: store.name,
    }),
  };
}
