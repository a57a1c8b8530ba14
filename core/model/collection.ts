import * as v from "valibot";
import { flag, Id, Label, listOf, type MoneySchema, Name, orNull, Percent } from "./fields.ts";
import { KINDS, LINEAGES } from "./kinds.ts";

export const MOST_COLLECTIONS = 30;

// The return type is the schema itself, so it is inferred.
/** A store's own group of products: those that it picked, then those that meet every rule that is set. */
export const collectionSchema = <Money extends MoneySchema>(money: Money) =>
  v.object({
    title: Name,
    description: orNull(Label),
    /** Without a row on the menu it is still on the collections page. */
    has_row: flag(true),
    product_ids: v.optional(v.pipe(v.array(Id), v.maxLength(200)), () => []),
    kinds: listOf(v.picklist(KINDS)),
    lineages: listOf(v.picklist(LINEAGES)),
    brands: listOf(Label),
    effects: listOf(Label),
    min_thc: orNull(Percent),
    max_price: orNull(money),
  });

export type Collection = v.InferOutput<ReturnType<typeof collectionSchema<MoneySchema>>>;
