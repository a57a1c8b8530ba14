import * as v from "valibot";
import {
  flag,
  Id,
  Label,
  LongText,
  listOf,
  type MoneySchema,
  Name,
  orNull,
  Percent,
  StoredCents,
} from "./fields.ts";
import { RESERVATION_MODES } from "./fulfilment.ts";
import { KINDS } from "./kinds.ts";
import { WEIGHTS } from "./weights.ts";

/** Picks out products. Every list that is not empty must match. */
const Selector = v.object({
  product_ids: listOf(Id),
  brands: listOf(Label),
  kinds: listOf(v.picklist(KINDS)),
  root_subtypes: listOf(Label),
  weights: listOf(v.picklist(WEIGHTS)),
});

export type Selector = v.InferOutput<typeof Selector>;

export const DISCOUNT_TYPES = ["percent", "dollar_amount", "target_price"] as const;

const CalendarDate = v.pipe(v.string(), v.isoDate());

// The return type is the schema itself, so it is inferred.
export const specialSchema = <Money extends MoneySchema>(money: Money) =>
  v.object({
    id: Id,
    title: Name,
    description: orNull(LongText),
    terms: orNull(LongText),
    custom_badge: orNull(Label),
    special_type: v.picklist(["product"]),
    discount_type: v.picklist(DISCOUNT_TYPES),
    discount_percent: orNull(Percent),
    discount_dollar_amount: orNull(money),
    discount_target_price: orNull(money),
    enabled: flag(true),
    /** First and last day, both included, in the store's zone. */
    start_date: orNull(CalendarDate),
    end_date: orNull(CalendarDate),
    reservation_modes: v.optional(v.array(v.picklist(RESERVATION_MODES)), () => [...RESERVATION_MODES]),
    /** No `includes` means the whole menu. */
    rules: v.optional(v.object({ includes: listOf(Selector), excludes: listOf(Selector) }), {}),
  });

export const Special = specialSchema(StoredCents);

export type Special = v.InferOutput<typeof Special>;
