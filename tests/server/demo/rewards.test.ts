import { expect, test } from "vitest";
import { seedDemo } from "../../../server/demo/seed.ts";
import { ok } from "../../support/api-client.ts";
import { testLocation } from "../../support/database.ts";
import { redeem, WALLET } from "../../support/rewards.ts";
import { connectShop } from "../../support/shop.ts";
import { lastCode, signUp } from "../../support/shopper.ts";
import { keptMail } from "../../support/staff.ts";

test("a new visitor to the demo can have the senior discount, and a reward for joining", async () => {
  const box = keptMail();
  const shop = await connectShop(await testLocation(), { mailer: box });
  await seedDemo(shop.db);
  const ada = await signUp(shop, { birth_date: "1950-01-02" });
  const { products } = await shop.read("/stores/1/menu_products?kind=edible&min_price=10");
  const cart = await ada.fillBag(products[0].id);
  expect(cart.group_specials).toContainEqual(
    expect.objectContaining({ title: "Seniors save 15%", refusal: null }),
  );

  ok(await ada.post(WALLET));
  ok(await ada.post("/carts/initiate_crm_auth", { cart_uuid: cart.uuid }));
  ok(await ada.get(`${WALLET}?auth_code=${await lastCode(shop, box)}`));
  expect(ok(await redeem(ada, cart, "five-off")).cart.pos_cart.reward_total).toBe(5);
});
