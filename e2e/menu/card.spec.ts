import { aProduct } from "../../tests/support/builders.ts";
import { button, expect, test } from "../checkout/support.ts";
import { cardOf } from "../support/shopper.ts";

test("a card asks for a weight, warns below four in stock, and turns back after confirming", async ({
  visit,
  menu,
}) => {
  const offers = { gram: { price: 1200, stock: 4 }, ounce: { price: 20_000, stock: 3 } };
  await visit({ add: [], products: [aProduct({ id: 1, name: "Harbor Fog", kind: "flower", offers })] });
  const card = cardOf(menu, "Harbor Fog");
  await button(card, "Select weight").click();
  await expect(button(card, "Select a weight")).toBeDisabled();
  await card.getByRole("radio").first().check();
  await expect(button(card, "Confirm")).toBeEnabled();
  await expect(card).not.toContainText(/Only \d left/);
  await card.getByRole("radio").last().check();
  await expect(card).toContainText("Only 3 left");
  await button(card, "Confirm").click();
  await expect(card).toContainText("In your bag");
  await expect(card).not.toContainText("In your bag");
  await expect(button(card, "1 in bag")).toBeVisible();
});
