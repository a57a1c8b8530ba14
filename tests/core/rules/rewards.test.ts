import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../../core/model/money.ts";
import { pointsEarned, pointsLeft, rewardAmount, whyNotRedeemable } from "../../../core/rules/rewards.ts";

const FIVE = { id: "a", point_value: 100, type: "dollar_amount", dollar_amount: 500, max_count: 2 };
const used = (crm_reward_id) => ({ crm_reward_id, point_value: 100, amount: 500 });
const ROOMY = { points: 1000, subtotal: 10_000, applied: [], maxRedemptions: null };

test.each([
  [{}, { points: 100, subtotal: 500 }, null],
  [{}, { points: 99 }, "points"],
  [{}, { points: 199, applied: [used("b")] }, "points"],
  [{}, { subtotal: 499 }, "subtotal"],
  [{}, { subtotal: 999, applied: [used("b")] }, "subtotal"],
  [{ dollar_amount: 0 }, {}, "subtotal"],
  [{ type: "percent", percent: 10 }, { subtotal: 0 }, "subtotal"],
  [{}, { applied: [used("a"), used("b")] }, null],
  [{}, { applied: [used("a"), used("a")] }, "reward_limit"],
  [{}, { applied: [used("b")], maxRedemptions: 1 }, "order_limit"],
  [{ type: "in_store" }, {}, "in_store"],
])("a reward with %j in a bag with %j: %s", (reward, bag, refusal) => {
  expect(whyNotRedeemable({ ...FIVE, ...reward }, { ...ROOMY, ...bag })).toBe(refusal);
});

test("rewards that the rule lets in never overspend the points or the bag", () => {
  const aReward = fc.record({
    id: fc.constantFrom("a", "b", "c"),
    point_value: fc.nat(300),
    type: fc.constantFrom("dollar_amount", "percent"),
    dollar_amount: fc.nat(3000),
    percent: fc.nat(100),
    max_count: fc.integer({ min: 1, max: 3 }),
  });
  const property = fc.property(fc.array(aReward), fc.nat(600), fc.nat(5000), (rewards, points, subtotal) => {
    const bag = { points, subtotal, applied: [], maxRedemptions: null };
    for (const reward of rewards) {
      if (whyNotRedeemable(reward, bag)) continue;
      bag.applied.push({ ...reward, crm_reward_id: reward.id, amount: rewardAmount(reward, subtotal) });
    }
    expect(pointsLeft(bag)).toBeGreaterThanOrEqual(0);
    expect(sum(bag.applied.map((it) => it.amount))).toBeLessThanOrEqual(subtotal);
  });
  fc.assert(property, { seed: 7 });
});

test.each([
  [1999, 1, 19],
  [10_000, 0.29, 29],
  [10_000, 1.15, 115],
  [99, 1, 0],
])("%i cents at %d a dollar earn %i", (cents, rate, points) => {
  expect(pointsEarned(cents, rate)).toBe(points);
});
