import * as v from "valibot";
import { RESERVATION_MODES } from "../../../core/model/fulfilment.ts";
import { KINDS } from "../../../core/model/kinds.ts";
import { type JsonColumn, jsonColumn } from "./json-column.ts";

const [Figure, Text] = [v.number(), v.string()];
const Tag = v.nullable(Text);
const orders = { orders: Figure, sales: Figure, total: Figure };
const units = { units: Figure, sales: Figure };

/** Raise it when a summary's form or meaning changes, and the stored ones are made again. */
export const SUMMARY_FORMAT = 1;

const Summary = v.object({
  by_state: v.array(
    v.object({ state: v.picklist(["completed", "open"]), ...orders, discounts: Figure, tax: Figure }),
  ),
  by_day: v.array(v.object({ date: Text, ...orders })),
  by_mode: v.array(v.object({ mode: v.picklist(RESERVATION_MODES), ...orders })),
  by_campaign: v.array(v.object({ source: Tag, medium: Tag, campaign: Tag, ...orders })),
  by_size: v.array(v.object({ product_id: Figure, name: Text, brand: Tag, size: Tag, ...units })),
  by_category: v.array(v.object({ kind: v.picklist(KINDS), ...units })),
  by_brand: v.array(v.object({ brand: Tag, ...units })),
  by_tax: v.array(v.object({ name: Text, amount: Figure })),
  by_special: v.array(v.object({ special_id: Figure, title: Text, orders: Figure, discounts: Figure })),
  /** Of all orders, counted or not. */
  tax_names: v.array(v.object({ name: Text })),
});

export type Summary = v.InferOutput<typeof Summary>;

export const storedSummary: JsonColumn<Summary> = jsonColumn(Summary);
