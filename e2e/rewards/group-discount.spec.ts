import { aSpecial, forGroup, percentOff } from "../../tests/support/builders.ts";
import { PNG } from "../../tests/support/pictures.ts";
import { anEmail, button, expect, fillSignIn, signOut, signUpInFrame, test } from "../accounts/support.ts";
import { amountOf, openBag } from "../checkout/support.ts";
import { addFromCard, fillCheckout, placeOrder } from "../support/shopper.ts";

const specials = [
  aSpecial({
    id: 1,
    title: "Seniors save 15%",
    ...percentOff(15),
    special_type: "qualified_group",
    conditions: { qualified_group: { type: "senior", required_age: 65 } },
  }),
  aSpecial({ id: 2, title: "Veterans save 10%", ...forGroup("veteran") }),
];

test("a senior gives a date of birth in the bag, saves, and staff are told to check it", async ({
  visit,
  menu,
}) => {
  const shop = await visit({ specials });
  await signUpInFrame(menu);
  const bag = await openBag(menu);
  await button(bag, "Group discount").click();
  await bag.getByRole("radio", { name: "Seniors save 15%" }).check();
  await bag.getByLabel("Date of birth").fill("04201990");
  await button(bag, "Save").click();
  await expect(bag.getByText("You do not meet the age requirement for this discount.")).toBeVisible();
  await expect(amountOf(bag, "Savings")).toHaveCount(0);

  await bag.getByLabel("Date of birth").fill("04201950");
  await button(bag, "Save").click();
  await expect(amountOf(bag, "Savings")).toHaveText("−$2.70");
  await bag.getByRole("link", { name: "Proceed to Checkout" }).click();
  await fillCheckout(menu, { "First name": "Sam", "Last name": "Shopper" });
  await placeOrder(menu);
  expect(await shop.orders()).toMatchObject([
    { staff_flags: expect.stringContaining("at least 65 years old") },
  ]);
});

test("a guest signs in from the bag, and a veteran adds the photo there", async ({ visit, menu }) => {
  await visit({ specials, add: [] });
  const email = await signUpInFrame(menu, anEmail());
  await signOut(menu);
  await addFromCard(menu, "Plum Drops");
  const bag = await openBag(menu);
  await button(bag, "Group discount").click();
  await button(bag, "Sign in to see discounts").click();
  await fillSignIn(menu.getByRole("dialog"), email);

  await bag.getByRole("radio", { name: "Veterans save 10%" }).check();
  await expect(bag.getByText("ID required for discount")).toBeVisible();
  await bag.getByLabel("Veteran ID").setInputFiles({ name: "id.png", mimeType: "image/png", buffer: PNG });
  await expect(amountOf(bag, "Savings")).toHaveText("−$1.80");
  await bag.getByRole("radio", { name: "None" }).check();
  await expect(amountOf(bag, "Savings")).toHaveCount(0);
});
