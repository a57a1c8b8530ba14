import { AUTO } from "../screens/shop.ts";
import { framed } from "../screens/tour.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { button, expect, signUpInFrame, test } from "./support.ts";

test("a profile spells out the birth date that a French reader typed", async ({ visit, page, menu }) => {
  await visit({ store: { languages: ["en", "fr"], theme: AUTO } });
  await signUpInFrame(menu);
  await button(menu, "Français").click();
  await framed(page).go("/profile/identification");
  const field = menu.getByLabel("Date de naissance");
  await field.fill("04051990");
  await expect(field).toHaveAccessibleDescription("5 avril 1990.");
  await expectAccessible(menu, { name: "fr identification" });
});
