import { keyringOf } from "../../server/db/encryption/keyring.ts";
import { aProduct } from "../../tests/support/builders.ts";
import { becomeKiosk } from "../kiosk/support.ts";
import { mountingPage } from "../modes/support.ts";
import {
  addFromCard,
  cardOf,
  DETAILS,
  fillCheckout,
  passAgeGate,
  placeOrder,
  startCheckout,
} from "../support/shopper.ts";
import { amountOf, button, expect, openBag, test } from "./support.ts";

const offer = { stock: 50, max_cart_quantity: 9 };
const SHOP = {
  store: { medical: true, state: "WA", license_number: "WA-414" },
  products: [
    {
      ...aProduct({ id: 1, name: "Tide Line", kind: "flower" }),
      offers: [{ ...offer, weight: "ounce", price: 10_000, medical_price: 8000 }],
    },
    {
      ...aProduct({ id: 2, name: "Strong Drops", dosage: 100, medical_only: true }),
      offers: [{ ...offer, weight: "each", price: 2000 }],
    },
  ],
};
const ARIZONA = {
  ...SHOP,
  store: { ...SHOP.store, state: "AZ", tax_preset: "AZ", sales_tax_rate: 8.6, store_taxes: [] },
};
const NINETEEN = { ...DETAILS, "Date of birth": `0101${new Date().getFullYear() - 19}` };

async function beAPatient(menu) {
  await menu.getByRole("radio", { name: "Medical patient, 18+" }).check();
  await passAgeGate(menu);
}

test("a patient of 19 and an adult order from one store, with their own totals and limits", async ({
  page,
  menu,
  site,
  server,
  openShop,
}) => {
  const shop = await openShop(ARIZONA);
  await page.goto(site.page(shop.tag()));
  await beAPatient(menu);
  await page.reload();
  await expect(cardOf(menu, "Strong Drops")).toBeVisible();
  await expect(cardOf(menu, "Tide Line")).toContainText("$80");
  await expect(menu.getByRole("dialog")).toHaveCount(0);

  await addFromCard(menu, "Tide Line");
  const bag = await openBag(menu);
  const more = button(bag, /^Increase/);
  await more.click();
  await expect(amountOf(bag, "Estimated total")).toHaveText("$173.76");
  await expect(more).toBeDisabled();
  await bag.getByRole("link", { name: "Proceed to Checkout" }).click();
  await fillCheckout(menu, { ...NINETEEN, "Medical ID number": "P-1234" });
  await placeOrder(menu);
  await expect(menu.getByText(/license WA-414/)).toBeVisible();

  await menu.getByRole("link", { name: "Continue shopping" }).click();
  await button(menu, "Not a patient?").click();
  await menu.getByRole("radio", { name: "Adult use, 21+" }).check();
  await passAgeGate(menu);
  await expect(cardOf(menu, "Tide Line")).toContainText("$100");
  await expect(cardOf(menu, "Strong Drops")).toHaveCount(0);
  await addFromCard(menu, "Tide Line");
  await openBag(menu);
  await expect(amountOf(bag, "Estimated total")).toHaveText("$124.60");
  await expect(more).toBeDisabled();
  await bag.getByRole("link", { name: "Proceed to Checkout" }).click();
  await fillCheckout(menu, { ...DETAILS, Email: "adult@example.com", Phone: "(303) 555-0143" });
  await placeOrder(menu);

  const orders = server.db.selectFrom("reservations").select(["customer_type", "total", "mmj_id_number"]);
  expect(await orders.where("store_id", "=", shop.id).orderBy("id").execute()).toEqual([
    { customer_type: "medical", total: 17_376, mmj_id_number: keyringOf(server.db).seal("P-1234") },
    { customer_type: "adult_use", total: 12_460, mmj_id_number: null },
  ]);
});

test("a kiosk asks at its landing, which carries the license and the warning", async ({
  page,
  server,
  openShop,
}) => {
  const shop = await openShop(SHOP);
  await becomeKiosk(page, server, shop.id);
  const ready = page.waitForResponse("**/bootstrap");
  await page.goto(`${server.origin}/stores/${shop.id}/test-shop/landing`);
  await ready;
  await expect(page.getByText(/license WA-414/)).toBeVisible();
  await page.getByRole("link", { name: "Medical patient, 18+" }).click();
  await addFromCard(page, "Strong Drops");
  await expect(page.getByText(/may be habit forming/)).toBeVisible();
  await startCheckout(page);
  await expect(page.getByLabel("Medical ID number")).toBeVisible();
});

test("a headless bag takes the host's word, and reprices when the shopper changes it", async ({
  page,
  menu,
  server,
  site,
  openShop,
}) => {
  const shop = await openShop(SHOP);
  const request = { storeId: shop.id, customerType: "medical", products: [{ productId: 1 }] };
  await page.goto(
    site.page(mountingPage(server, { mode: "headless" }, `embed.buildCart(${JSON.stringify(request)})`)),
  );
  await expect(menu.locator(".bag-lines")).toContainText("$80");
  await expect(menu.getByText(/may be habit forming/)).toBeVisible();
  await button(menu, "Not a patient?").click();
  await menu.getByRole("radio", { name: "Adult use, 21+" }).check();
  await passAgeGate(menu);
  await expect(menu.locator(".bag-lines")).toContainText("$100");
});
