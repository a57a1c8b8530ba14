import { expect, test } from "vitest";
import { bagWith } from "../../../support/all-modes.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aCustomer, aSpecial } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { signUp } from "../../../support/shopper.ts";

const specials = [aSpecial({ promo_code: "HELLO", multiple_use_promo_code: false })];
const codedBag = (client) => bagWith(client, { promo_code: "HELLO" });

test("a guest's repeat is flagged to staff, and answered like a first use", async () => {
  const shop = await openShop({ specials });
  const [email, phone] = ["other@example.com", "3035550199"];
  const answers = [];
  for (const details of [
    {},
    { email },
    { email: "SAM@example.com", phone },
    { email: "new@example.com", phone: "3035550100" },
  ]) {
    const answer = ok(await shop.checkout(await codedBag(shop), { customer: aCustomer(details) }));
    answers.push({ ...answer, reservation: { ...answer.reservation, id: 0, uuid: "" } });
  }
  expect(answers[0]).toMatchObject({
    warning_message: expect.stringContaining("one order"),
    reservation: { amount: 18 },
  });
  for (const answer of answers) expect(answer).toEqual(answers[0]);

  const orders = await shop.db.selectFrom("reservations").select("staff_flags").orderBy("id").execute();
  const flags = orders.map((order) => JSON.parse(order.staff_flags).map(({ code }) => code));
  expect(flags).toEqual([[], ["code_used_before"], ["code_used_before"], []]);
  expect(ok(await shop.checkout(await shop.fillBag(1))).warning_message).toBeNull();
});

test("a signed-in shopper has the code once, until that order is cancelled", async () => {
  const shop = await openShop({ specials });
  const [ada, bob] = [await signUp(shop), await signUp(shop, { phone: "3035550177" })];
  const [first, second] = [await codedBag(ada), await codedBag(ada)];
  const { reservation } = ok(await ada.checkout(first));

  expectRefusal(await ada.checkout(second), "total_changed", "$20.00");
  expect((await ada.reload(second)).rejected_specials).toMatchObject([
    { message: "You have already used this code." },
  ]);
  expect((await codedBag(bob)).pos_cart.total).toBe(18);
  ok(await ada.delete(`/users/reservations/${reservation.id}`));
  expect((await ada.reload(second)).pos_cart.total).toBe(18);
});
