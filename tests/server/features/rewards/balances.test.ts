import { expect, test } from "vitest";
import { ok } from "../../../support/api-client.ts";
import { aStore } from "../../../support/builders.ts";
import { openRewardsShop, WALLET } from "../../../support/rewards.ts";
import { signUp } from "../../../support/shopper.ts";

const balancesOf = async (shopper) => (await shopper.read("/users/reward_balances")).reward_balances;

test("a member sees their own points and entries without a code, and never the staff's notes", async () => {
  const shop = await openRewardsShop();
  const [ada, ben] = [await signUp(shop), await signUp(shop)];
  expect(await balancesOf(ada)).toEqual([]);
  ok(await ada.post(WALLET));
  const order = await ada.order(1);
  await shop.complete(order);
  const adjustment = { points: -20, note: "Tricky customer" };
  ok(await shop.owner.post(`/staff/stores/1/reward_members/${ada.user.id}/points`, adjustment));

  const balances = await balancesOf(ada);
  expect(balances).toMatchObject([
    {
      store: { id: 1 },
      points: 140,
      entries: [
        { kind: "adjusted", points: -20 },
        { kind: "earned", points: 10, reservation_id: order.id },
        { kind: "joined", points: 150 },
      ],
    },
  ]);
  expect(JSON.stringify(balances)).not.toContain("Tricky");
  expect(await balancesOf(ben)).toEqual([]);

  await shop.save({ store: aStore() });
  expect(await balancesOf(ada)).toEqual([]);
});
