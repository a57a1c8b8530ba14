import type { OrderLine } from "../../core/contract/cart-shapes.ts";
import type { ProductSummary } from "../../core/contract/product-shapes.ts";
import type { PublicStore } from "../../core/contract/stores.ts";
import { sum } from "../../core/model/money.ts";
import { defaultWeight } from "../../core/rules/quantity.ts";
import { tellHost } from "../host/connection.ts";
import { page, profile } from "./page.ts";
import { $siteEvents } from "./site-events.ts";

/** An item of a Google Analytics 4 ecommerce event. */
export interface EcommerceItem {
  item_id: string;
  item_name: string;
  item_brand: string | undefined;
  item_category: string;
  item_category2: string | undefined;
  item_category3: string | undefined;
  item_variant: string | undefined;
  /** Of one, after its discount. */
  price: number;
  discount: number;
  quantity: number;
  item_list_name?: string;
  index?: number;
}

const MOST_HELD = 200;

export const toMoney = (amount: number): number => Math.round(amount * 100) / 100;

function item(
  product: OrderLine | ProductSummary,
  weight: string | undefined,
  listPrice: number,
  price: number,
): EcommerceItem {
  return {
    item_id: String(product.id),
    item_name: product.name,
    item_brand: product.brand ?? undefined,
    item_category: product.kind,
    item_category2: product.root_subtype ?? undefined,
    item_category3: product.category ?? undefined,
    item_variant: weight,
    price: toMoney(price),
    discount: toMoney(listPrice - price),
    quantity: 1,
  };
}

export function lineItem(line: OrderLine, sharePaid = 1): EcommerceItem {
  const price = (line.discounted_total * sharePaid) / line.count;
  return { ...item(line, line.price_id, line.unit_price, price), quantity: line.count };
}

export function productItem(product: ProductSummary): EcommerceItem {
  const weight = defaultWeight(product.kind, product.available_weights) ?? product.available_weights[0];
  const listPrice = (weight && product[`price_${weight}`]) ?? 0;
  return item(product, weight, listPrice, (weight && product[`discounted_price_${weight}`]) ?? listPrice);
}

export type Seller = Pick<PublicStore, "name" | "currency">;

export function trackEcommerce(
  event: string,
  { name, currency }: Seller,
  goods: EcommerceItem[],
  more?: object,
): void {
  if (!profile().sendsProductAnalytics) return;
  const items = goods.map((it) => ({ ...it, affiliation: name }));
  const value = toMoney(sum(items.map(({ price, quantity }) => price * quantity)));
  const message = { event, ecommerce: { currency, value, ...more, items } };
  tellHost("ecommerceEvent", message);
  if (page().analyticsId) $siteEvents.set([...$siteEvents.get().slice(1 - MOST_HELD), message]);
}
