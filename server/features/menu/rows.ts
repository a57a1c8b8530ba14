import type { MenuRow } from "../../../core/contract/products.ts";
import { KINDS } from "../../../core/model/kinds.ts";
import type { Menu } from "./catalogs.ts";
import { isInStock, isOnSale, type Listing } from "./listing.ts";

type Category = MenuRow["category"];

/** The categories that have something to sell, in the store's order. */
export function menuCategories({ store, listings }: Menu): { category: Category; listings: Listing[] }[] {
  const inStock = listings.filter(isInStock);
  const ranking = [...store.custom_product_type_ranking, "sale", ...KINDS];
  return (["sale", ...KINDS] satisfies Category[])
    .sort((a, b) => ranking.indexOf(a) - ranking.indexOf(b))
    .map((category) => ({
      category,
      listings: inStock.filter(category === "sale" ? isOnSale : ({ product }) => product.kind === category),
    }))
    .filter((row) => row.listings.length > 0);
}
