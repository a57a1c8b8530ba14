import { HOME_ROUTE } from "../../sdk/protocol/route.ts";

/** Routes, under the page's prefix. */
export const PATHS = {
  menu: HOME_ROUTE,
  allProducts: "/products",
  bag: "/cart",
  guestCheckout: "/cart/guest_checkout",
  /** Without an id it shows the last order placed in this browser. */
  receipt: "/reservation_receipt",
} as const;

export function categoryPath(category: string): string {
  return `${PATHS.menu}/${category === "sale" ? "specials" : category}`;
}

export function productPath(product: { id: number; url_slug: string }): string {
  return `/products/${product.id}/${encodeURIComponent(product.url_slug)}`;
}

/** A receipt's id opens it, so it stays out of the host's address and analytics. */
export function withoutSecrets(route: string): string {
  return route.replace(/(\/reservation_receipt)\/.*/i, "$1");
}
