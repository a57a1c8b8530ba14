import * as v from "valibot";
import { Label, type MoneySchema, Name, orNull, Percent, StoredCents } from "./fields.ts";

export const REWARD_PROVIDERS = ["built_in", "alpineiq"] as const;

export type RewardProvider = (typeof REWARD_PROVIDERS)[number];

/** Staff hand over an `in_store` reward at the counter, so it has no amount. */
export const REWARD_TYPES = ["dollar_amount", "percent", "in_store"] as const;

export const MOST_POINTS = 1_000_000;
export const MOST_REWARDS_IN_A_BAG = 20;

const Points = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_POINTS));
const Times = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_REWARDS_IN_A_BAG));

// The return type is the schema itself, so it is inferred.
export const programSchema = <Money extends MoneySchema>(money: Money) =>
  v.object({
    points_per_dollar: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1000)), 1),
    joining_points: v.optional(Points, 0),
    /** Rewards in one order. */
    max_redemption_count: orNull(Times),
    rewards: v.pipe(
      v.array(v.unknown()),
      v.maxLength(50),
      v.array(
        v.object({
          /** Ours, or the id of the discount at the outside service. */
          id: v.pipe(Label, v.trim(), v.nonEmpty("Must not be empty")),
          name: Name,
          point_value: Points,
          type: v.picklist(REWARD_TYPES),
          dollar_amount: orNull(money),
          percent: orNull(Percent),
          /** Of this reward in one order. */
          max_count: v.optional(Times, 1),
        }),
      ),
    ),
  });

export const Program = programSchema(StoredCents);

export type Program = v.InferOutput<typeof Program>;

export type StoreReward = Program["rewards"][number];
