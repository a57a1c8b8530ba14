import { keyringOf } from "../../server/db/encryption/keyring.ts";
import {
  addFromCard,
  checkOut,
  DETAILS,
  fillCheckout,
  placeOrder,
  startCheckout,
} from "../support/shopper.ts";
import { button, expect, fillDetails, openStep, test } from "./support.ts";

test("a section unlocks only when those before it are valid, and each mistake is named", async ({
  visit,
  menu,
}) => {
  await visit();
  await startCheckout(menu);
  await expect(button(menu, "Payment")).toBeDisabled();
  await button(menu, "Continue").click();
  await fillDetails(menu, { "First name": "Sam", Email: "sam@", Phone: "555", "Date of birth": "02301990" });
  await button(menu, "Continue").click();
  await expect(openStep(menu).getByRole("alert")).toHaveText([
    "Please fill out this field.",
    "Please enter an email address.",
    "Please enter a valid US phone number.",
    "Please enter a date as mm/dd/yyyy.",
  ]);
  await expect(menu.getByLabel("Last name")).toBeFocused();

  await fillDetails(menu, { ...DETAILS, "Date of birth": `0101${new Date().getFullYear() - 18}` });
  await button(menu, "Continue").click();
  await button(menu, "Place order").click();
  await expect(openStep(menu)).toContainText("Your details");
  await expect(openStep(menu).getByRole("alert")).toContainText("21");
  await expect(menu.getByLabel("Email")).toHaveValue(DETAILS.Email);
});

test("ID and medical documents are uploaded, and what is no photo is refused", async ({
  visit,
  menu,
  page,
  server,
}) => {
  const shop = await visit({
    store: {
      pickup_id_required: true,
      medical_documentation_requirement: "photo_and_number",
      store_compliance_language_settings: { medical_id: "Patient number" },
    },
  });
  const photo = { name: "card.png", mimeType: "image/png", buffer: await page.screenshot() };
  await startCheckout(menu);
  await button(menu, "Continue").click();
  await fillDetails(menu);
  await button(menu, "Continue").click();
  await expect(openStep(menu).getByRole("alert")).toHaveCount(4);

  await menu.getByLabel("Government ID").setInputFiles({ ...photo, buffer: Buffer.from("a letter") });
  await expect(menu.getByText("We can’t read that file.")).toBeVisible();
  for (const label of ["Government ID", "Medical card, front", "Medical card, back"])
    await menu.getByLabel(label).setInputFiles(photo);
  await expect(menu.getByText("Added. Tap to replace.")).toHaveCount(3);
  await menu.getByLabel("Patient number").fill("P-123");
  await button(menu, "Continue").click();
  await placeOrder(menu);

  const [order] = await shop.orders();
  expect(keyringOf(server.db).open(order.mmj_id_number)).toBe("P-123");
  const uploads = await server.db
    .selectFrom("uploads")
    .select("kind")
    .where("cart_id", "=", order.cart_id)
    .orderBy("kind")
    .execute();
  expect(uploads.map(({ kind }) => kind)).toEqual(["government_id", "medical_back", "medical_front"]);
});

test("a required agreement holds the order, and only those ticked are recorded", async ({ visit, menu }) => {
  const checkout_agreement_versions = [
    { id: 1, label: "I accept the terms", external_link: "https://shop.example/terms" },
    { id: 2, label: "Send me offers", consent_requirement: "optional", marketing: true },
    { id: 3, label: "I will be home", reservation_mode: "delivery" },
  ];
  const shop = await visit({ store: { checkout_agreement_versions } });
  await startCheckout(menu);
  await fillCheckout(menu);
  await expect(menu.getByRole("checkbox")).toHaveCount(2);
  await button(menu, "Place order").click();
  await expect(openStep(menu).getByRole("alert")).toContainText("Please accept");
  await expect(menu.getByLabel("I accept the terms")).toBeFocused();
  await menu.getByLabel("I accept the terms").check();
  await placeOrder(menu);
  expect(JSON.parse((await shop.orders())[0].agreements)).toMatchObject([{ id: 1 }]);
});

async function returnToDetails(page, menu, shop) {
  await page.goto(shop.address);
  await addFromCard(menu, "Citrus Cart");
  await startCheckout(menu);
  await button(menu, "Continue").click();
}

test("details are remembered for the next order, until the shopper says not to", async ({
  visit,
  menu,
  page,
}) => {
  const shop = await visit({ query: "?test:persistCheckoutData=on" });
  await checkOut(menu);
  await returnToDetails(page, menu, shop);
  await expect(menu.getByLabel("Email")).toHaveValue(DETAILS.Email);
  await expect(menu.getByLabel("Date of birth")).toHaveValue("04/20/1990");

  await menu.getByLabel("Remember me").uncheck();
  expect(await menu.locator("body").evaluate(() => JSON.stringify(localStorage))).not.toContain(
    DETAILS.Email,
  );
});

test("on the other side of that test, nothing is kept", async ({ visit, menu, page }) => {
  const shop = await visit({ query: "?test:persistCheckoutData=off" });
  await checkOut(menu);
  await returnToDetails(page, menu, shop);
  await expect(menu.getByLabel("Email")).toHaveValue("");
  await expect(menu.getByLabel("Remember me")).toHaveCount(0);
});
