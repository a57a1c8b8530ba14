import type { Instant } from "../../../core/model/fulfilment.ts";
import { findOffer, type Offer, type Product } from "../../../core/model/product.ts";
import type { Store } from "../../../core/model/store.ts";
import { priceCart } from "../../../core/pricing/price-cart.ts";
import type { Line, PricedCart } from "../../../core/pricing/types.ts";
import { type Blocker, checkoutBlockers } from "../../../core/rules/checkout-blockers.ts";
import { maxQuantity } from "../../../core/rules/quantity.ts";
import type { Slot } from "../../../core/rules/slots.ts";
import type { Db } from "../../db/tables.ts";
import { loadProducts, loadSpecials } from "../menu/queries.ts";
import { openSlots } from "../reservations/open-slots.ts";
import { requireStore } from "../stores/queries.ts";
import { type CartLine, type CartRow, readLines } from "./queries.ts";

export interface BagLine extends Line {
  product: Product;
  offer: Offer;
}

/** A cart measured against the menu as it is now. */
export interface Bag {
  cart: CartRow;
  store: Store;
  /** The lines that still have a price, in the same order as `priced.lines`. */
  lines: BagLine[];
  unavailable: (CartLine & { name: string; available: number })[];
  priced: PricedCart;
  slots: Slot[];
  blockers: Blocker[];
}

/** Reads the database rather than the menu cache, so inside a transaction it sees what it will charge. */
export async function loadBag(db: Db, cart: CartRow, now: Instant): Promise<Bag> {
  const store = await requireStore(db, cart.store_id);
  const cartLines = await readLines(db, cart.id);
  const productIds = cartLines.map((line) => line.product_id);
  const products = await loadProducts(db, store.id, productIds);

  const lines: BagLine[] = [];
  const unavailable: Bag["unavailable"] = [];
  for (const line of cartLines) {
    const product = products.get(line.product_id);
    const offer = product?.visible && !store.hide_prices ? findOffer(product, line.weight) : undefined;
    const available = product && offer ? maxQuantity(product, offer) : 0;
    if (product && offer)
      lines.push({ product, offer, weight: line.weight, price: offer.price, count: line.count });
    if (line.count > available) unavailable.push({ ...line, name: product?.name ?? "A product", available });
  }

  const mode = cart.reservation_mode;
  const priced = priceCart({ store, lines, specials: await loadSpecials(db, store.id), mode, now });
  const slots = await openSlots(db, store, mode, now);
  const blockers = checkoutBlockers({
    store,
    mode,
    now,
    lineCount: cartLines.length,
    unavailableNames: [...new Set(unavailable.map((line) => line.name))],
    subtotal: priced.totals.discountedSubtotal,
    hasSlot: slots.length > 0,
  });
  return { cart, store, lines, unavailable, priced, slots, blockers };
}
