import * as v from "valibot";
import { Label } from "../model/fields.ts";
import { KINDS, LINEAGES } from "../model/kinds.ts";
import { SORTS } from "../model/sorts.ts";
import { BUNDLE_PARTS } from "../model/special.ts";
import { WEIGHTS } from "../model/weights.ts";
import { endpoint } from "./endpoint.ts";
import { MenuProduct, ProductSummary } from "./product-shapes.ts";
import { StoreParams } from "./stores.ts";
import { IdIn, MoneyIn, NumberIn, repeatable } from "./wire.ts";

const MenuQuery = v.object({
  q: v.optional(Label, ""),
  kind: repeatable(v.picklist(KINDS)),
  /** A lineage, or a kind. */
  category: repeatable(v.picklist([...LINEAGES, ...KINDS])),
  brand: repeatable(Label),
  root_subtype: repeatable(Label),
  weight: repeatable(v.picklist(WEIGHTS)),
  deals: repeatable(v.picklist(["sale"])),
  special_id: v.optional(IdIn),
  /** With a bundle's id: only what must be bought, or only what is discounted. */
  bundle_part: v.optional(v.picklist(BUNDLE_PARTS)),
  min_price: v.optional(MoneyIn),
  max_price: v.optional(MoneyIn),
  min_thc: v.optional(NumberIn),
  max_thc: v.optional(NumberIn),
  sort: v.optional(v.picklist(SORTS), "recommended"),
  page: v.optional(IdIn, 1),
  per_page: v.optional(v.pipe(IdIn, v.maxValue(100)), 24),
});

export type MenuQuery = v.InferOutput<typeof MenuQuery>;

export const FACETS = ["kind", "category", "brand", "root_subtype", "weight", "deals"] as const;

export type Facet = (typeof FACETS)[number];

export const listMenuProducts = endpoint({
  method: "GET",
  path: "/stores/:id/menu_products",
  access: "anyone",
  params: StoreParams,
  query: MenuQuery,
  response: v.object({
    products: v.array(MenuProduct),
    total: v.number(),
    facets: v.object(v.entriesFromList(FACETS, v.array(v.object({ value: v.string(), count: v.number() })))),
  }),
});

const MenuRow = v.object({
  category: v.picklist(["sale", ...KINDS]),
  total: v.number(),
  products: v.array(ProductSummary),
});

export type MenuRow = v.InferOutput<typeof MenuRow>;

export const listMenuRows = endpoint({
  method: "GET",
  path: "/stores/:id/menu_rows",
  access: "anyone",
  params: StoreParams,
  response: v.object({ rows: v.array(MenuRow) }),
});

export const listMenuCategories = endpoint({
  method: "GET",
  path: "/stores/:id/menu_categories",
  access: "anyone",
  params: StoreParams,
  response: v.object({ categories: v.array(v.omit(MenuRow, ["products"])) }),
});

const ProductAnswer = v.object({ product: MenuProduct });

export const getProduct = endpoint({
  method: "GET",
  path: "/products/:id",
  access: "anyone",
  params: v.object({ id: IdIn }),
  query: v.object({ store_id: IdIn }),
  response: ProductAnswer,
});

export const getMaterializedProduct = endpoint({
  method: "GET",
  path: "/materialized_menu_products",
  access: "anyone",
  query: v.object({ store_id: IdIn, product_id: IdIn }),
  response: ProductAnswer,
});
