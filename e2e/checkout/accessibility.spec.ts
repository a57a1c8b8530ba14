import { aSpecial } from "../../tests/support/builders.ts";
import { addFromCard, passAgeGate, placeOrder } from "../support/shopper.ts";
import {
  button,
  EVERY_MODE,
  enterAddress,
  expect,
  expectAccessible,
  fillDetails,
  openBag,
  test,
} from "./support.ts";

const store = {
  ...EVERY_MODE,
  delivery_id_required: true,
  tips_enabled: true,
  tip_settings: [{ enabled_for: "delivery" }],
  checkout_agreement_versions: [
    {
      id: 1,
      label: "Send me offers",
      consent_requirement: "optional",
      external_link: "https://shop.example/",
    },
  ],
  cart_limit_policy: {
    cart_limit_rules: [{ limit_value: 28, limit_unit: "g", product_types: [{ product_type: "flower" }] }],
  },
};

test.use({ reducedMotion: "reduce" });

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the bag, the checkout or the receipt, in ${colorScheme}`, async ({
    openShop,
    page,
    site,
    menu,
  }) => {
    const shop = await openShop({ store, specials: [aSpecial()] });
    await page.goto(
      site.page(
        `<main aria-label="Shop"><h1>Menu</h1>${shop.tag(`data-theme='${JSON.stringify({ colorScheme })}'`)}</main>`,
      ),
    );
    const audit = async () => {
      await expect(menu.locator("[aria-busy=true], .skeleton")).toHaveCount(0);
      await expectAccessible(page);
    };
    await passAgeGate(menu);
    await expect(menu.locator("html")).toHaveCSS("color-scheme", colorScheme);
    await addFromCard(menu, "Harbor Fog");
    const bag = await openBag(menu);
    await button(bag, "Promo code").click();
    await bag.getByRole("radio", { name: "Delivery" }).check();
    await audit();

    await enterAddress(bag);
    await menu.getByRole("link", { name: "Proceed to Checkout" }).click();
    await expect(menu.getByLabel("Time")).toBeVisible();
    await audit();
    await button(menu, "Continue").click();
    await fillDetails(menu);
    await button(menu, "Continue").click();
    await audit();
    await menu
      .getByLabel("Government ID")
      .setInputFiles({ name: "id.png", mimeType: "image/png", buffer: await page.screenshot() });
    await expect(menu.getByText("Added.")).toBeVisible();
    await button(menu, "Continue").click();
    await audit();
    await placeOrder(menu);
    await audit();
  });
}
