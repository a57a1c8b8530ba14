import * as v from "valibot";
import { flag, Label } from "../model/fields.ts";
import { Balance } from "../model/import-balance.ts";
import { CATEGORY_CHOICES, MAX_FILE_BYTES, Mapping, SHEET_FIELDS } from "../model/import-mapping.ts";
import { KINDS, LINEAGES } from "../model/kinds.ts";
import { WEIGHTS } from "../model/weights.ts";
import { endpoint } from "./endpoint.ts";
import { InStore, RecordInStore } from "./staff/params.ts";
import { InstantOut, MoneyOut, notAList } from "./wire.ts";

/** An upload is `reading`, waits in `review`, and is `applying` until it is `done`. Poll the two that are busy. */
const Status = v.picklist(["reading", "review", "applying", "done", "failed", "cancelled"]);

export type ImportStatus = v.InferOutput<typeof Status>;

export const ImportChoices = v.object({
  mapping: v.optional(notAList(Mapping), {}),
  /** Takes imported products that the file lacks off the menu. */
  hide_missing: flag(false),
  /** Lets the file win over edits by staff. */
  overwrite_edits: flag(false),
});

export type ImportChoices = v.InferOutput<typeof ImportChoices>;

const Term = v.object({ value: v.string(), rows: v.number() });

/** How a spreadsheet is being read, with the choices applied. Of its words, the first 200 of each sort. */
const Sheet = v.object({
  columns: v.array(
    v.object({
      header: v.string(),
      field: v.nullable(v.picklist(SHEET_FIELDS)),
      samples: v.array(v.string()),
    }),
  ),
  /** Headers of cost prices, which cannot be mapped. */
  withheld_columns: v.array(v.string()),
  /** A null `kind` was not recognised. */
  categories: v.array(v.object({ ...Term.entries, kind: v.nullable(v.picklist(CATEGORY_CHOICES)) })),
  lineages: v.array(v.object({ ...Term.entries, lineage: v.nullable(v.picklist(LINEAGES)) })),
  rooms: v.array(v.object({ ...Term.entries, for_sale: v.boolean() })),
  dispensaries: v.array(Term),
  /** Guesses about the whole file that staff should check. */
  doubts: v.array(v.string()),
});

const ProductChange = v.object({
  id: v.number(),
  change: v.picklist(["created", "updated", "hidden", "unchanged"]),
  name: v.string(),
  brand: v.nullable(v.string()),
  kind: v.picklist(KINDS),
  category: v.nullable(v.picklist(LINEAGES)),
  amount: v.nullable(v.string()),
  percent_thc: v.nullable(v.number()),
  dosage: v.nullable(v.number()),
  medical_only: v.optional(v.boolean()),
  translated_names: v.optional(v.array(v.string())),
  /** `jar` is the grams that the weights with no `stock` share. */
  offers: v.array(
    v.object({
      weight: v.picklist(WEIGHTS),
      price: MoneyOut,
      medical_price: v.optional(MoneyOut),
      stock: v.nullable(v.number()),
      jar: v.optional(v.number()),
      /** The file gives it a sale price, which may be for other days. */
      has_sale: v.optional(v.boolean()),
    }),
  ),
  /** Fields that get new values: the product's own, or `price`, `stock`, `weights` and `sale`. */
  changed: v.array(v.string()),
  /** Fields in which an edit by staff wins over the file. */
  kept: v.array(v.string()),
});

const RowNote = v.object({ row: v.number(), reason: v.string() });

const Counts = v.object({
  created: v.number(),
  updated: v.number(),
  unchanged: v.number(),
  /** Of the updated, those that leave the menu. */
  hidden: v.number(),
  edits_kept: v.number(),
  skipped: v.number(),
  warnings: v.number(),
});

const Outcome = v.object({
  /** In `review`, a choice can answer it; `failed` is final. */
  problem: v.nullable(v.object({ code: v.string(), error: v.string() })),
  /** What will change, or once `done`, what did. */
  counts: v.nullable(Counts),
  /** Null for JSON in our own fields, and once the import has ended. */
  sheet: v.nullable(Sheet),
  /** What became of each row and column, with repeated reasons grouped. */
  balance: v.nullable(Balance),
  /** The first 100 of each change. */
  products: v.array(ProductChange),
  /** The first 200 of each. */
  skipped: v.array(RowNote),
  warnings: v.array(RowNote),
});

export type ImportOutcome = v.InferInput<typeof Outcome>;

const ImportSummary = v.object({
  id: v.number(),
  file_name: v.string(),
  /** A sync started it, and applies it without review. */
  scheduled: v.boolean(),
  status: Status,
  /** Percent of the reading or the applying. */
  progress: v.number(),
  created_at: InstantOut,
  ...v.pick(Outcome, ["problem", "counts"]).entries,
});

const OneImport = v.object({
  import: v.object({ ...ImportSummary.entries, ...Outcome.entries, choices: ImportChoices }),
});

export type PresentedImport = v.InferInput<typeof OneImport>["import"];

/** The body is a CSV, XLSX or JSON menu. It replaces any upload of the store that has not been applied. */
export const uploadImport = endpoint({
  method: "POST",
  path: "/staff/stores/:store_id/imports",
  access: "store_owner",
  rateLimit: "staff",
  params: InStore,
  query: v.object({ file_name: v.optional(Label, "menu") }),
  upload: true,
  maxBodyBytes: MAX_FILE_BYTES,
  response: OneImport,
});

/** The latest 50, newest first. */
export const listImports = endpoint({
  method: "GET",
  path: "/staff/stores/:store_id/imports",
  access: "store_owner",
  params: InStore,
  response: v.object({ imports: v.array(ImportSummary) }),
});

export const getImport = endpoint({
  method: "GET",
  path: "/staff/stores/:store_id/imports/:id",
  access: "store_owner",
  params: RecordInStore,
  response: OneImport,
});

/** Replaces the choices of an import in review, and previews it again. */
export const chooseForImport = endpoint({
  method: "PUT",
  path: "/staff/stores/:store_id/imports/:id/choices",
  access: "store_owner",
  rateLimit: "staff",
  params: RecordInStore,
  body: ImportChoices,
  response: OneImport,
});

/** Safe to repeat. */
export const applyImport = endpoint({
  method: "POST",
  path: "/staff/stores/:store_id/imports/:id/apply",
  access: "store_owner",
  rateLimit: "staff",
  params: RecordInStore,
  response: OneImport,
});

/** Works until the import is done, and leaves the menu as it was. */
export const cancelImport = endpoint({
  method: "POST",
  path: "/staff/stores/:store_id/imports/:id/cancel",
  access: "store_owner",
  rateLimit: "staff",
  params: RecordInStore,
  response: OneImport,
});
