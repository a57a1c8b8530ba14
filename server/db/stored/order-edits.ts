import * as v from "valibot";
import { DISCOUNT_TYPES, Special } from "../../../core/model/special.ts";
import { jsonColumn } from "./json-column.ts";
import { ChargedTotals, SoldLine, StaffFlag } from "./orders.ts";

const Figure = v.nullable(v.number());

/** What an order was priced by, so that an edit can price it the same way whatever has changed since. */
const OrderTerms = v.object({
  /** Those that it had, and those that it was too small for or that lost to a better one. */
  specials: v.array(Special),
  brand_specials: v.array(
    v.object({
      id: v.number(),
      title: v.string(),
      rules: Special.entries.rules,
      discount_type: v.picklist(DISCOUNT_TYPES),
      discount_percent: Figure,
      discount_dollar_amount: Figure,
      discount_target_price: Figure,
    }),
  ),
  /** By the reward's id. Any other reward is worth the dollars that it took off. */
  reward_percents: v.record(v.string(), v.number()),
  store: v.object({
    service_fee_amount: v.number(),
    service_fee_percent: v.number(),
    in_stacking_beta: v.boolean(),
    max_specials_per_cart: Figure,
  }),
  payment_fee: v.number(),
  pays_cash: v.boolean(),
});

export type OrderTerms = v.InferOutput<typeof OrderTerms>;

export const storedTerms = jsonColumn(OrderTerms);

const Slot = v.object({ from: v.number(), to: v.number(), all_day: v.boolean() });

/** Everything about an order that an edit can change. */
const OrderContents = v.object({
  lines: v.array(SoldLine),
  specials: v.array(v.object({ special_id: v.number(), title: v.string(), amount: v.number() })),
  rewards: v.array(v.object({ id: v.number(), amount: v.number() })),
  cash_back: v.array(v.object({ offer_id: v.number(), amount: v.number() })),
  totals: ChargedTotals,
  balance_due: v.number(),
  flags: v.array(StaffFlag),
  slot: Slot,
  terms: v.nullable(OrderTerms),
});

export type OrderContents = v.InferOutput<typeof OrderContents>;

export const storedContents = jsonColumn(OrderContents);

const Items = v.nullable(
  v.pick(SoldLine, ["product_id", "price_id", "count", "name", "translations", "amount"]),
);

const EditChanges = v.object({
  lines: v.array(v.object({ from: Items, to: Items, missing: v.boolean() })),
  slot: v.nullable(v.object({ from: Slot, to: Slot })),
  total: v.object({ from: v.number(), to: v.number() }),
  lost_specials: v.array(v.string()),
  lost_rewards: v.array(v.string()),
});

export type EditChanges = v.InferOutput<typeof EditChanges>;

export const storedChanges = jsonColumn(EditChanges);
