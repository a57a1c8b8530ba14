import { apiClient, ok } from "../../tests/support/api-client.ts";
import { signUp } from "../../tests/support/shopper.ts";
import { expect, goTo, test } from "../console/support.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { startServer } from "../support/server.ts";

test.use({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer("--demo");
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],
});

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

async function shopperWithSandboxBank({ origin }) {
  const app = { request: (path, init) => fetch(`${origin}/api/v1${path}`, init) };
  const ada = await signUp({ ...apiClient(app.request), app }, { first_name: "Ada", last_name: "Reed" });
  const steps = { "": undefined, "/confirm": { code: "000000" }, "/bank_connection": { connection_id: "1" } };
  for (const [path, body] of Object.entries(steps))
    ok(await ada.post(`/users/aeropay_accounts${path}`, body));
  return ada;
}

test("an operator switches on bank checkout, adds an offer, and follows the money", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  test.slow();
  const shop = await openShop();
  await openConsole(shop, "/bank", "server_owner");
  await expect(page.getByText("This server uses a sandbox bank.")).toBeVisible();
  await page.getByRole("switch", { name: "Let shoppers pay from their bank" }).check();
  await page.getByRole("button", { name: /^Save/ }).click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  await page.getByRole("link", { name: "Cash-back offers" }).click();
  await button(page, "Add offer").click();
  const form = page.getByRole("dialog");
  const typed = {
    Title: "Plums pay back",
    Brand: "quince",
    Percent: "25",
    "First day": "2020-02-02",
    "Last day": "2020-02-01",
  };
  for (const [label, value] of Object.entries(typed))
    await form.getByLabel(label, { exact: true }).fill(value);
  await button(form, "Save offer").click();
  await expect(form.getByText("Must not be before the first day")).toBeVisible();
  await expectAccessible(page);
  await form.getByLabel("Last day").fill("");
  await button(form, "Save offer").click();
  await expect(page.getByRole("row", { name: /Plums pay back/ })).toContainText("Running");

  const ada = await shopperWithSandboxBank(server);
  const { cart } = ok(await ada.add(2, { store: shop }));
  const order = ok(await ada.checkout(cart, { payment_method: "jane_pay" })).reservation;
  await page.goto(`${server.origin}/console/stores/${shop.id}/orders/${order.id}`);
  await expect(page.getByRole("main")).toContainText("Paid by bank. Take no money");
  await expect(page.getByRole("main")).toContainText("$4.50 cash back");

  await goTo(page, "Bank and cash back");
  await expect(page.getByRole("row", { name: `#${order.id}` })).toContainText("Approved");
  await expectAccessible(page);

  await server.db.updateTable("cash_back").set({ status: "failed", last_error: "AP205: Refused" }).execute();
  await page.getByRole("link", { name: "Payouts" }).click();
  await expectAccessible(page);
  await button(page, "Send again").click();
  await button(page.getByRole("dialog"), "Send again").click();
  await expect(page.getByRole("row", { name: `#${order.id}` })).toContainText("Paid", { timeout: 20_000 });
});
