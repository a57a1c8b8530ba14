import * as v from "valibot";
import { Program } from "../../core/model/rewards.ts";
import { writeProgram } from "../../server/features/rewards/programs.ts";
import { aSpecial } from "../../tests/support/builders.ts";
import { button, expect, signUpInFrame, test } from "../accounts/support.ts";
import { amountOf, openBag } from "../checkout/support.ts";
import { fillCheckout, placeOrder } from "../support/shopper.ts";

const store = { crm_integration: { crm_provider: "built_in" } };
const REWARDS = [
  { id: "five", name: "$5 off", point_value: 100, type: "dollar_amount", dollar_amount: 500 },
  { id: "two", name: "$2 off", point_value: 50, type: "dollar_amount", dollar_amount: 200 },
  { id: "half", name: "Half off", point_value: 400, type: "percent", percent: 50 },
  { id: "lighter", name: "A house lighter", point_value: 60, type: "in_store" },
];

function setRewards({ db }, shop, rewards = REWARDS) {
  const program = v.parse(Program, { joining_points: 150, rewards });
  return writeProgram(db, {
    ...program,
    store_id: shop.id,
    provider: "built_in",
    alpineiq_uid: null,
    alpineiq_key: null,
  });
}

test("a shopper joins, unlocks by a mailed code, redeems in place of a special, and orders", async ({
  visit,
  menu,
  server,
  fromMail,
}) => {
  const shop = await visit({ store, specials: [aSpecial()] });
  await setRewards(server, shop);
  const email = await signUpInFrame(menu);
  const bag = await openBag(menu);
  await button(bag, "Store rewards").click();
  await expect(bag.getByText("You start with 150 pts.")).toBeVisible();
  await button(bag, "Join rewards").click();
  await button(bag, "Unlock rewards").click();
  await bag.getByLabel("4-digit code").fill("12");
  await button(bag, "Verify").click();
  await expect(bag.getByText("Code must be 4 digits")).toBeVisible();
  await bag.getByLabel("4-digit code").fill(await fromMail(email, /code is (\d{4})\b/));
  await button(bag, "Verify").click();

  await expect(bag.getByText("150 pts to spend. 250 pts more for Half off.")).toBeVisible();
  await expect(button(bag, "Redeem")).toHaveCount(0);
  await button(bag, "Use rewards instead").click();
  await button(bag, "Redeem $2 off").click();
  await expect(amountOf(bag, "Rewards")).toHaveText("−$2.00");
  await expect(amountOf(bag, "Savings")).toHaveCount(0);
  await button(bag, "Redeem $5 off").click();
  await expect(bag.getByText(/You do not qualify for additional rewards at /)).toBeVisible();

  await setRewards(server, shop, [REWARDS[0]]);
  await button(bag, "Remove $5 off").click();
  const alert = menu.getByRole("dialog", { name: "Bag updated" });
  await expect(alert).toContainText(
    "The following rewards have been removed from your bag: $2 off (50 pts).",
  );
  await button(alert, "Got it!").click();
  await button(bag, "Use rewards instead").click();
  await button(bag, "Redeem $5 off").click();
  await expect(amountOf(bag, "Rewards")).toHaveText("−$5.00");

  await bag.getByRole("link", { name: "Proceed to Checkout" }).click();
  await fillCheckout(menu, { "First name": "Sam", "Last name": "Shopper", "Date of birth": "04201990" });
  await placeOrder(menu);
  await expect(amountOf(menu, "Rewards")).toHaveText("−$5.00");
  const ledger = server.db.selectFrom("reward_ledger").select("points").where("store_id", "=", shop.id);
  expect(await ledger.orderBy("id").execute()).toEqual([{ points: 150 }, { points: -100 }]);
  await menu.getByRole("link", { name: /^Profile/ }).click();
  await menu.getByRole("link", { name: /^Store rewards.*50 pts$/ }).click();
  await expect(menu.locator("main")).toContainText(
    /50 pts to spend.*−100 ptsSpent on order #\d+.*\+150 ptsFor joining/,
  );
});

test("a guest is asked to sign in, in the store's words, unless the host has no accounts", async ({
  visit,
  page,
  menu,
  server,
}) => {
  const words = { store_compliance_language_settings: { store_reward: "Perks" } };
  await setRewards(server, await visit({ store: { ...store, ...words } }));
  await page.reload();
  const bag = await openBag(menu);
  await button(bag, "Perks").click();
  await expect(button(bag, "Sign in to see perks")).toBeVisible();
  await page.evaluate(() => Coldframe.get().setOptions({ disableAuthFeatures: true }));
  await expect(button(bag, /perks/i)).toHaveCount(0);
});
