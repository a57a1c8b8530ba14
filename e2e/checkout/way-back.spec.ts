import { aSpecial } from "../../tests/support/builders.ts";
import { startCheckout } from "../support/shopper.ts";
import { expect, test } from "./support.ts";

test("the bag's page leads back to the special that the shopper came from", async ({ visit, menu }) => {
  await visit({ specials: [aSpecial({ title: "Quince week", on: { brands: ["Quince"] } })] });
  const wayBack = async () => {
    await startCheckout(menu);
    await menu.getByRole("link", { name: "Back to bag" }).click();
    return menu.getByRole("link", { name: "Continue shopping" });
  };
  const toMenu = await wayBack();
  await expect(toMenu).toHaveAttribute("href", /\/menu$/);
  await toMenu.click();

  await menu.locator('a[href*="/specials/1"]').first().click();
  const heading = menu.getByRole("heading", { name: "Quince week", level: 1 });
  await expect(heading).toBeVisible();
  await (await wayBack()).click();
  await expect(heading).toBeVisible();
});
