import { aSpecial, bundleOf, centsOff, ordersFrom, percentOff } from "../../tests/support/builders.ts";
import { cardOf } from "../support/shopper.ts";
import { amountOf, button, expect, openBag, test } from "./support.ts";

const CODED = aSpecial({ title: "Welcome", promo_code: "HELLO", ...ordersFrom(3000), ...centsOff(500) });

test("a promo code is refused, accepted, explained and reset", async ({ visit, menu }) => {
  await visit({ specials: [CODED] });
  const bag = await openBag(menu);
  await button(bag, "Promo code").click();
  const field = bag.getByRole("textbox", { name: "Promo code" });
  await field.fill("NOPE");
  await field.press("Enter");
  await expect(bag.getByRole("alert")).toHaveText("Not Valid");
  await field.fill(" hello ");
  await button(bag, "Apply").click();
  await expect(bag.getByText("Success! Code will be applied if cart is eligible.")).toContainText(
    "under this special's minimum",
  );

  await button(bag, "Increase quantity").click();
  await expect(amountOf(bag, "Savings")).toHaveText("−$5.00");
  await button(bag, "Reset").click();
  await expect(amountOf(bag, "Estimated total")).toHaveText("$36.00");
  await expect(field).toHaveValue("");
});

test("a code in the shop's own link is filled in once", async ({ visit, menu, page }) => {
  const shop = await visit({ specials: [CODED], add: ["Citrus Cart"], query: "?promo_code=HELLO" });
  const bag = await openBag(menu);
  await expect(bag.getByRole("textbox", { name: "Promo code" })).toHaveValue("HELLO");
  await expect(amountOf(bag, "Estimated total")).toHaveText("$35.00");
  await button(bag, "Reset").click();
  await expect(amountOf(bag, "Estimated total")).toHaveText("$40.00");

  await page.goto(`${shop.address}?promo_code=HELLO`);
  await openBag(menu);
  await button(bag, "Promo code").click();
  await expect(bag.getByRole("textbox", { name: "Promo code" })).toHaveValue("");
});

test("the bag names the special that it kept under the store's cap", async ({ visit, menu }) => {
  const specials = [
    aSpecial({ id: 1, title: "QUINCE WEEK!!!", on: { brands: ["Quince"] } }),
    aSpecial({ id: 2, title: "FERN FRIDAY!!!", on: { brands: ["Fern"] } }),
  ];
  await visit({ specials, store: { max_specials_per_cart: 1 }, add: ["Plum Drops", "Citrus Cart"] });
  const notice = (await openBag(menu)).locator(".applied-specials");
  await expect(notice.getByRole("listitem")).toHaveText(["Fern Friday!−$4.00"]);
  await expect(notice).toContainText("This store supports 1 special per order.");
});

test("a bundle goes from progress to unlocked to applied", async ({ visit, menu }) => {
  const bundle = bundleOf({ buy: 2, of: { product_ids: [2] }, from: { product_ids: [3] } });
  await visit({ specials: [aSpecial({ title: "Cart for half", ...bundle, ...percentOff(50) })] });
  const bag = await openBag(menu);
  const progress = bag.locator(".bundle");
  await expect(progress).toContainText("Add 1 more qualifying item");
  await button(bag, "Increase quantity").click();
  await expect(progress.getByRole("link", { name: "View eligible products" })).toHaveAttribute(
    "href",
    /special_id=1/,
  );
  await button(progress, "Add Citrus Cart").click();
  await expect(progress).toContainText("Congratulations!");
  await expect(amountOf(bag, "Savings")).toHaveText("−$20.00");
});

test("a topper joins the bag with one tap", async ({ visit, menu }) => {
  await visit({ add: ["Citrus Cart"] });
  const bag = await openBag(menu);
  await expect(bag.getByRole("heading", { name: "Add to your order" })).toBeVisible();
  await button(bag, "Add Plum Drops").click();
  await expect(amountOf(bag, "Estimated total")).toHaveText("$58.00");
  await expect(button(bag, "Add Plum Drops")).toHaveCount(0);
});

test("the meter shows what is left of a limit, and what would not fit cannot be chosen", async ({
  visit,
  menu,
  page,
}) => {
  const limitOf = (limit_value) => ({
    cart_limit_policy: {
      cart_limit_rules: [
        {
          limit_value,
          limit_unit: "g",
          product_group_name: "flower",
          product_types: [{ product_type: "flower" }],
        },
      ],
    },
  });
  const shop = await visit({ store: limitOf(8), add: ["Harbor Fog"] });
  const card = cardOf(menu, "Harbor Fog");
  await button(card, "1 in bag").click();
  await expect(card.getByRole("radio").last()).toBeDisabled();
  await expect(card).toContainText("The flower limit is 8g per order.");
  await button(card, "Close").click();

  await card.getByRole("link").click();
  await expect(menu.getByRole("heading", { level: 1 })).toHaveText("Harbor Fog");
  await expect(menu.getByRole("radio").last()).toBeDisabled();
  await menu.getByRole("radio").first().check();
  for (let taps = 0; taps < 3; taps++) await button(menu, "Increase quantity").click();
  await expect(button(menu, "Increase quantity")).toBeDisabled();
  await button(menu, "Confirm").click();

  const bag = menu.getByRole("dialog");
  await expect(bag.locator(".limits")).toContainText("7.5g of 8g · 0.5g left");
  for (const more of await button(bag, "Increase quantity").all()) await expect(more).toBeDisabled();

  await shop.save({ store: limitOf(7) });
  await page.reload();
  await openBag(menu);
  await expect(bag.getByRole("alert")).toHaveText(
    "Your bag has 7.5g of flower products, but Test Shop only allows 7g per order.",
  );
  await expect(button(bag, "Proceed to Checkout")).toBeDisabled();
});
