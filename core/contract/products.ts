import * as v from "valibot";
import { CUSTOMER_TYPES } from "../model/customer-type.ts";
import { DEALS } from "../model/deals.ts";
import { Label } from "../model/fields.ts";
import { KINDS, LINEAGES } from "../model/kinds.ts";
import { SORTS } from "../model/sorts.ts";
import { BUNDLE_PARTS } from "../model/special.ts";
import { WEIGHTS } from "../model/weights.ts";
import { endpoint } from "./endpoint.ts";
import { MenuProduct, ProductSummary } from "./product-shapes.ts";
import { PublicSpecial } from "./specials.ts";
import { StoreParams } from "./stores.ts";
import { gridPaging, IdIn, MoneyIn, MoneyOut, NumberIn, repeatable } from "./wire.ts";

/** What a store's menu and the marketplace are both searched by. */
export const ProductSearch = v.object({
  q: v.optional(Label, ""),
  kind: repeatable(v.picklist(KINDS)),
  /** A lineage, or a kind. */
  category: repeatable(v.picklist([...LINEAGES, ...KINDS])),
  brand: repeatable(Label),
  root_subtype: repeatable(Label),
  weight: repeatable(v.picklist(WEIGHTS)),
  effects: repeatable(Label),
  deals: repeatable(v.picklist(DEALS)),
  min_price: v.optional(MoneyIn),
  max_price: v.optional(MoneyIn),
  min_thc: v.optional(NumberIn),
  max_thc: v.optional(NumberIn),
  min_cbd: v.optional(NumberIn),
  max_cbd: v.optional(NumberIn),
  sort: v.optional(v.picklist(SORTS), "recommended"),
  ...gridPaging,
});

/** `medical` gives patients' prices and products. The server reads it on every call that shows a menu. */
const forCustomer = { customer_type: v.optional(v.picklist(CUSTOMER_TYPES)) };

export const MenuQuery = v.object({
  ...forCustomer,
  ...ProductSearch.entries,
  /** The `category` of a collection or a row. */
  collection: v.optional(Label),
  special_id: v.optional(IdIn),
  /** With a bundle's id: only what must be bought, or only what is discounted. */
  bundle_part: v.optional(v.picklist(BUNDLE_PARTS)),
});

export type MenuQuery = v.InferOutput<typeof MenuQuery>;

export const FACETS = ["kind", "category", "brand", "root_subtype", "weight", "effects", "deals"] as const;

export type Facet = (typeof FACETS)[number];

export const FILTERS = [...FACETS, "price", "thc", "cbd"] as const;

export type Filter = (typeof FILTERS)[number];

export const SearchOutcome = v.object({
  total: v.number(),
  facets: v.object(v.entriesFromList(FACETS, v.array(v.object({ value: v.string(), count: v.number() })))),
  /** How `q` was understood, when a word of it was taken as misspelled. */
  corrected_q: v.nullable(v.string()),
  /** When nothing matches: the filters that stand in the way, and shorter searches that find something. */
  ways_out: v.nullable(
    v.object({
      without: v.array(v.object({ filter: v.picklist(FILTERS), total: v.number() })),
      searches: v.array(v.object({ q: v.string(), total: v.number() })),
    }),
  ),
});

export type SearchOutcome = v.InferOutput<typeof SearchOutcome>;

export const listMenuProducts = endpoint({
  method: "GET",
  path: "/stores/:id/menu_products",
  access: "anyone",
  params: StoreParams,
  query: MenuQuery,
  response: v.object({
    products: v.array(MenuProduct),
    ...SearchOutcome.entries,
    /** Those of the `weight` filter, or else those that `q` names. The price sorts go by them. */
    asked_weights: v.array(v.picklist(WEIGHTS)),
    /** Of the collection that was asked for. */
    max_price: v.optional(MoneyOut),
  }),
});

const MenuRow = v.object({
  /** A kind, "sale", "best_selling", "magic_row" or the key of one of the store's collections. */
  category: v.string(),
  /** Null for a kind and for "sale". */
  title: v.nullable(v.string()),
  description: v.nullable(v.string()),
  /** A collection's price rule. A product's other weights may cost more. */
  max_price: v.optional(MoneyOut),
  total: v.number(),
  products: v.array(ProductSummary),
});

export type MenuRow = v.InferOutput<typeof MenuRow>;

export const listMenuRows = endpoint({
  method: "GET",
  path: "/stores/:id/menu_rows",
  access: "anyone",
  params: StoreParams,
  response: v.object({
    rows: v.array(MenuRow),
    specials: v.array(
      v.pick(PublicSpecial, ["id", "title", "special_amount", "custom_badge", "reservation_modes"]),
    ),
  }),
});

export const listMenuCategories = endpoint({
  method: "GET",
  path: "/stores/:id/menu_categories",
  access: "anyone",
  params: StoreParams,
  response: v.object({
    categories: v.array(v.pick(MenuRow, ["category", "total"])),
    has_collections: v.boolean(),
    /** False where no mode may show the store's reviews. */
    has_reviews: v.boolean(),
  }),
});

export const listCollections = endpoint({
  method: "GET",
  path: "/stores/:id/collections",
  access: "anyone",
  params: StoreParams,
  response: v.object({ collections: v.array(MenuRow) }),
});

export const listRelatedProducts = endpoint({
  method: "GET",
  path: "/products/:id/recommendations",
  access: "anyone",
  params: v.object({ id: IdIn }),
  query: v.object({ ...forCustomer, store_id: IdIn }),
  response: v.object({ products: v.array(ProductSummary) }),
});

const ProductAnswer = v.object({ product: MenuProduct });

export const getProduct = endpoint({
  method: "GET",
  path: "/products/:id",
  access: "anyone",
  params: v.object({ id: IdIn }),
  query: v.object({ ...forCustomer, store_id: IdIn }),
  response: ProductAnswer,
});

export const getMaterializedProduct = endpoint({
  method: "GET",
  path: "/materialized_menu_products",
  access: "anyone",
  query: v.object({ ...forCustomer, store_id: IdIn, product_id: IdIn }),
  response: ProductAnswer,
});
