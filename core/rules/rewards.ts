import { type Cents, percentOf, sum } from "../model/money.ts";
import { MOST_REWARDS_IN_A_BAG, REWARD_PROVIDERS, type StoreReward } from "../model/rewards.ts";
import { messages } from "../words/t.ts";

/** What the rules need to know of a bag and its shopper. */
export interface Redeeming {
  points: number;
  /** After the specials that may stay beside a reward. */
  subtotal: Cents;
  applied: readonly { crm_reward_id: string; point_value: number; amount: Cents }[];
  maxRedemptions: number | null;
}

export const REWARD_REFUSALS = messages({
  in_store: "This reward can only be redeemed in the store.",
  order_limit: "This order has as many rewards as the store allows.",
  reward_limit: "This order has as many of this reward as the store allows.",
  points: "You do not have enough points for this reward.",
  subtotal: "Your bag is too small for this reward.",
});

export function rewardAmount(reward: StoreReward, subtotal: Cents): Cents {
  if (reward.type === "percent") return percentOf(subtotal, reward.percent ?? 0);
  return reward.type === "dollar_amount" ? (reward.dollar_amount ?? 0) : 0;
}

export function pointsLeft({ points, applied }: Pick<Redeeming, "points" | "applied">): number {
  return points - sum(applied.map((it) => it.point_value));
}

/** Null when one more of this reward may go in the bag. A reward is never spent on less than it is worth. */
export function whyNotRedeemable(reward: StoreReward, bag: Redeeming): keyof typeof REWARD_REFUSALS | null {
  const { applied, subtotal } = bag;
  if (reward.type === "in_store") return "in_store";
  if (applied.length >= (bag.maxRedemptions ?? MOST_REWARDS_IN_A_BAG)) return "order_limit";
  if (applied.filter((it) => it.crm_reward_id === reward.id).length >= reward.max_count)
    return "reward_limit";
  if (pointsLeft(bag) < reward.point_value) return "points";
  const amount = rewardAmount(reward, subtotal);
  return amount > 0 && amount <= subtotal - sum(applied.map((it) => it.amount)) ? null : "subtotal";
}

export function byPointsThenName(a: StoreReward, b: StoreReward): number {
  return a.point_value - b.point_value || a.name.localeCompare(b.name, "en");
}

/** Whole points. The rate counts to a thousandth, which keeps float noise from costing a point. */
export function pointsEarned(paidForGoods: Cents, pointsPerDollar: number): number {
  return Math.floor((paidForGoods * Math.round(pointsPerDollar * 1000)) / 100_000);
}

const WITHOUT_PUBLIC_API = new Map([
  ["springbig", "springbig"],
  ["dataowl", "DataOwl"],
]);

/** Why a store cannot have this `crm_provider`; null when it can. */
export function providerProblem(provider: string | null | undefined): string | null {
  if (!provider || REWARD_PROVIDERS.some((it) => it === provider)) return null;
  const name = WITHOUT_PUBLIC_API.get(provider.toLowerCase().replace(/[\s_-]/g, ""));
  const cause = name
    ? `Coldframe cannot connect to ${name}: we know of no public API for its points and rewards.`
    : `"${provider}" is not a rewards provider that Coldframe knows.`;
  return `${cause} Use the built-in points (built_in) or Alpine IQ (alpineiq).`;
}
