import type { BuildCartRequest, RejectedItem } from "../../../core/contract/carts.ts";
import type { Product } from "../../../core/model/product.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import { WEIGHTS, type Weight } from "../../../core/model/weights.ts";
import type { Blocker } from "../../../core/rules/checkout-blockers.ts";
import { availableOffers, cappedFor, defaultWeight } from "../../../core/rules/quantity.ts";
import { localized } from "../../../core/words/localized.ts";
import { t } from "../../../core/words/t.ts";
import type { CartRow, Db } from "../../db/tables.ts";
import { type Allowance, loadAllowance } from "../limits/allowance.ts";
import { loadProducts } from "../menu/queries.ts";
import { patientsOnly } from "./customer-type.ts";
import { writeLine } from "./queries.ts";
import { checkShopping, fitLine, noSuchProduct, soldOut } from "./set-line.ts";

type Item = BuildCartRequest["products"][number];

interface Line {
  product: Product;
  weight: Weight;
  count: number;
}

/** Fills the cart with as much of a list as can be bought, in place of what it held, and reports the rest. */
export async function replaceLines(
  db: Db,
  store: Store,
  cart: CartRow,
  items: Item[],
  now: Instant,
): Promise<RejectedItem[]> {
  checkShopping(store);
  const productIds = items.map((item) => item.product_id);
  const products = await loadProducts(db, store.id, productIds);
  for (const product of products.values())
    products.set(product.id, cappedFor(cart.reservation_mode, product));
  const allowance = await loadAllowance(db, store, cart, now);
  const lines: Line[] = [];
  const rejected: RejectedItem[] = [];
  for (const item of items) {
    const product = products.get(item.product_id);
    const notForThem = patientsOnly(store, cart, product);
    const { added, refusal } = notForThem
      ? { added: 0, refusal: notForThem }
      : addItem(store, allowance, lines, product, item);
    if (!refusal) continue;
    const { code, message: error } = refusal;
    rejected.push({ ...item, price_id: item.price_id ?? null, added_count: added, code, error });
  }

  await db.deleteFrom("cart_lines").where("cart_id", "=", cart.id).execute();
  for (const { product, weight, count } of lines) {
    await writeLine(db, cart.id, { product_id: product.id, weight, count });
  }
  return rejected;
}

/** An item that is listed twice adds up. */
function addItem(
  store: Store,
  allowance: Allowance,
  lines: Line[],
  product: Product | undefined,
  item: Item,
): { added: number; refusal: Blocker | null } {
  if (!product?.visible) return { added: 0, refusal: noSuchProduct() };
  const weight = weightOf(store, product, item.price_id?.trim());
  if (typeof weight !== "string") return { added: 0, refusal: weight };

  const same = lines.find((line) => line.product === product && line.weight === weight);
  const held = same?.count ?? 0;
  const others = lines.filter((line) => line !== same);
  const { count, refusal } = fitLine(store, allowance, others, product, weight, held + item.count);
  if (same) same.count = count;
  else if (count > 0) lines.push({ product, weight, count });
  return { added: count - held, refusal };
}

function weightOf(store: Store, product: Product, priceId: string | undefined): Weight | Blocker {
  if (priceId) {
    const named = priceId.toLowerCase().replace(/[ -]/g, "_");
    const unknown: Blocker = {
      code: "weight_unavailable",
      message: t("{product} is not sold as {size}.", { product: localized(product).name, size: priceId }),
    };
    return WEIGHTS.find((weight) => weight === named) ?? unknown;
  }
  const inStock = availableOffers(product).map((offer) => offer.weight);
  if (inStock.length === 0) return soldOut(store, product);
  const undecided: Blocker = {
    code: "weight_unavailable",
    message: t("Select a weight for {product}.", { product: localized(product).name }),
  };
  return defaultWeight(product.kind, inStock) ?? undecided;
}
