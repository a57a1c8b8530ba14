import * as v from "valibot";
import { flag, listOf, orNull } from "../../../core/model/fields.ts";
import { Balance } from "../../../core/model/import-balance.ts";
import { CATEGORY_CHOICES, Mapping, SHEET_FIELDS } from "../../../core/model/import-mapping.ts";
import { KINDS, LINEAGES } from "../../../core/model/kinds.ts";
import { ProductDetails } from "../../../core/model/product.ts";
import { Special } from "../../../core/model/special.ts";
import { WEIGHTS } from "../../../core/model/weights.ts";
import { jsonColumn } from "./json-column.ts";

const Text = v.nullable(v.string());
const Figure = v.nullable(v.number());
const Words = v.array(v.string());
const RowNotes = v.array(v.object({ row: v.number(), reason: v.string() }));
const Identity = v.union([v.number(), v.string()]);
const Tier = v.picklist(WEIGHTS);

export const storedHeaders = jsonColumn(Words);
export const storedRooms = jsonColumn(Words);
export const storedMapping = jsonColumn(Mapping);
export const storedChoices = jsonColumn(
  v.object({ mapping: v.optional(Mapping, {}), hide_missing: flag(false), overwrite_edits: flag(false) }),
);

/** The product, and its offers as weight, price, stock and cap. */
export const storedImportedProduct = jsonColumn(
  v.tuple([ProductDetails, v.array(v.tupleWithRest([Tier, v.number(), Figure, Figure], v.number()))]),
);

export const storedMenuSource = jsonColumn(
  v.variant("type", [
    v.object({ type: v.literal("url"), url: v.string() }),
    v.object({
      type: v.literal("dutchie"),
      location_key: v.string(),
      integrator_key: v.optional(v.string()),
      consumer_key: v.optional(v.string()),
    }),
    v.object({ type: v.literal("meadow"), consumer_key: v.string(), client_key: v.string() }),
    v.object({ type: v.literal("flowhub"), client_id: v.string(), key: v.string(), location_id: v.string() }),
  ]),
);

const term = { value: v.string(), rows: v.number() };

const Sheet = v.object({
  columns: v.array(
    v.object({ header: v.string(), field: v.nullable(v.picklist(SHEET_FIELDS)), samples: Words }),
  ),
  withheld_columns: Words,
  categories: v.array(v.object({ ...term, kind: v.nullable(v.picklist(CATEGORY_CHOICES)) })),
  lineages: v.array(v.object({ ...term, lineage: v.nullable(v.picklist(LINEAGES)) })),
  rooms: v.array(v.object({ ...term, for_sale: v.boolean() })),
  dispensaries: v.array(v.object(term)),
  doubts: Words,
});

const ProductChange = v.object({
  id: v.number(),
  change: v.picklist(["created", "updated", "hidden", "unchanged"]),
  name: v.string(),
  brand: Text,
  kind: v.picklist(KINDS),
  category: v.nullable(v.picklist(LINEAGES)),
  amount: Text,
  percent_thc: Figure,
  dosage: Figure,
  medical_only: v.optional(v.boolean()),
  translated_names: v.optional(Words),
  offers: v.array(
    v.object({
      weight: Tier,
      price: v.number(),
      medical_price: v.optional(v.number()),
      stock: Figure,
      jar: v.optional(v.number()),
      has_sale: v.optional(v.boolean()),
    }),
  ),
  changed: Words,
  kept: Words,
});

const COUNTS = ["created", "updated", "unchanged", "hidden", "edits_kept", "skipped", "warnings"] as const;

export const storedOutcome = jsonColumn(
  v.object({
    problem: v.nullable(v.object({ code: v.string(), error: v.string() })),
    counts: v.nullable(v.object(v.entriesFromList(COUNTS, v.number()))),
    sheet: v.nullable(Sheet),
    balance: orNull(Balance),
    products: v.array(ProductChange),
    skipped: RowNotes,
    warnings: RowNotes,
  }),
);

const ParsedTable = v.object({
  subject: v.literal("table"),
  headers: Words,
  withheld: Words,
  rows: v.array(
    v.object({ row: v.number(), cells: Words, sections: Words, tab: Text, overflows: v.boolean() }),
  ),
  unread: listOf(v.string()),
  doubts: listOf(v.string()),
  others: listOf(
    v.object({
      row: v.number(),
      tab: Text,
      fate: v.picklist(["headings", "totals", "skipped"]),
      text: v.string(),
    }),
  ),
  empty: v.optional(v.number(), 0),
  size: v.optional(v.number(), 0),
});

/** A special apart from its id and the products that it covers. */
export const SaleTerms = v.omit(Special, ["id", "rules"]);

export type SaleTerms = v.InferOutput<typeof SaleTerms>;

const ParsedOffer = v.object({
  weight: Tier,
  price: v.number(),
  stock: Figure,
  jar: v.optional(v.number()),
  medical_price: v.optional(v.number()),
  max_cart_quantity: Figure,
  sale: v.nullable(v.object({ specialId: Figure, terms: SaleTerms })),
});

const ParsedProduct = v.object({
  row: v.number(),
  identity: Identity,
  details: ProductDetails,
  offers: v.array(ParsedOffer),
});

const ParsedProducts = v.object({
  subject: v.literal("menu"),
  storeIds: v.array(v.number()),
  products: v.array(ParsedProduct),
  withdrawn: v.array(ParsedProduct),
  skipped: RowNotes,
  warnings: RowNotes,
  balance: orNull(Balance),
});

const ParsedChain = v.object({
  subject: v.literal("chain"),
  headers: Words,
  withheld: Words,
  menus: v.array(v.object({ store: v.string(), rows: v.number(), menu: ParsedProducts })),
});

/** An upload that waits for its review. */
export const storedParsedMenu = jsonColumn(v.variant("subject", [ParsedTable, ParsedProducts, ParsedChain]));
