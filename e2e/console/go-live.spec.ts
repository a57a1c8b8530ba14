import { smtpServer } from "../../tests/support/messaging.ts";
import { illustrate } from "../support/manual.ts";
import { startServerWith } from "../support/server.ts";
import { addFromCard, checkOut, passAgeGate } from "../support/shopper.ts";
import { field, press, save } from "./editing.ts";
import { test as base, expect, goTo } from "./support.ts";

const test = base.extend({
  /** A server on an empty data folder, which sends its mail to `smtp`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  fresh: async ({}, use) => {
    const smtp = await smtpServer();
    const server = await startServerWith({ SMTP_URL: smtp.url, MAIL_FROM: "orders@example.com" });
    const mailTo = (address) => smtp.mails.filter(({ recipients }) => recipients.includes(address));
    await use({ server, mailTo });
    await server.dispose();
    await smtp.close();
  },
});

const OWNER = "owner@example.com";

const SPREADSHEET = `Menu for March
Product;Brand;Category;Strain type;Price;Qty
Harbor Fog 1/8oz;Fern;Flower;Indica;35,00;12
Plum Drops 100mg;Quince;Edibles;Hybrid;20,00;8
`;

async function makeOwner(page, server) {
  await page.goto(/works once\): (\S+)/.exec(server.output)[1]);
  await page.getByLabel("Your name").fill("Owner");
  await page.getByLabel("Email").fill(OWNER);
  await page.getByLabel("New password").fill("a long password");
  await press(page, "Create account");
  await expect(page.getByRole("heading", { name: "Your store" })).toBeVisible();
}

test("a shop goes from an empty data folder to an order that is ready", async ({
  page,
  context,
  site,
  fresh,
}) => {
  test.slow();
  await makeOwner(page, fresh.server);
  await page.getByLabel("Store name").fill("Fern Street");
  await page.getByLabel("Time zone").selectOption("Mountain");
  await field(page, "State or province").fill("Colorado");
  await illustrate(page, "store", { width: 700, height: 760 });
  await field(page, "State or province").fill("Colo.");
  await press(page, "Create store");
  await expect(field(page, "State or province")).toHaveAccessibleDescription(/^Must be a US state/);
  await field(page, "State or province").fill("Colorado");
  await press(page, "Create store");

  await press(page, "Open every day");
  await illustrate(page, "hours");
  // Round the clock, so that this passes at any hour.
  await page.getByLabel("Monday opens").fill("00:00");
  await page.getByLabel("Monday closes").fill("00:00");
  await press(page, "Copy Monday to every day");
  await press(page, "Save and continue");

  await page.getByLabel("Sales tax", { exact: true }).fill("7.9");
  await page.getByLabel("Does your local sales tax apply").selectOption("Yes");
  await page.getByLabel("Do you charge local sales tax on").selectOption("No");
  await expect(page.getByRole("region", { name: "Sample bill" })).toContainText("$120.00");
  await page.getByLabel("I have checked the sample bill").check();
  await illustrate(page, "taxes", { width: 1100, height: 1300 });
  await press(page, "Save and continue");

  await expect(page.getByRole("list", { name: "Colorado's limits" })).toContainText("1 oz per day");
  await press(page, "Save and continue");

  const file = { name: "menu.csv", mimeType: "text/csv", buffer: Buffer.from(SPREADSHEET) };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(page.getByRole("button", { name: "Import", exact: true })).toBeVisible();
  await illustrate(page, "import");
  await press(page, "Import");
  await press(page, "Continue");

  await expect(page.getByRole("heading", { name: "Where will the menu appear?" })).toBeVisible();
  await page.getByRole("textbox").fill(site.origin);
  await press(page, "Save and continue");

  const snippet = await page.getByText("<script async").innerText();
  await expect(page.getByRole("link", { name: "(done)" })).toHaveCount(5);
  await illustrate(page, "snippet", { width: 1100, height: 440 });
  await page.getByRole("link", { name: "Have new orders mailed to you" }).click();
  await page.getByLabel("Mail new orders to").fill(OWNER);
  await save(page);
  await goTo(page, "Orders");

  const shopper = await context.newPage();
  await shopper.goto(site.page(snippet));
  const menu = shopper.frameLocator("iframe");
  await passAgeGate(menu);
  await illustrate(shopper, "menu", { width: 390, height: 720 });
  await addFromCard(menu, "Plum Drops");
  await checkOut(menu);

  const card = page.getByRole("article").filter({ hasText: "Sam Shopper" });
  await expect(card).toContainText("1 item · $24.00");
  await press(card, "Start preparing");
  await press(card, "Mark ready");
  await expect(menu.getByText("Bring your ID when you come.")).toBeVisible();

  const subjects = (address) => () => fresh.mailTo(address).map(({ subject }) => subject);
  // A step's mail waits for as long as the step can be undone.
  await expect
    .poll(subjects("sam@example.com"), { timeout: 40_000 })
    .toEqual([expect.stringMatching(/order/i), expect.stringMatching(/ready/i)]);
  await expect.poll(subjects(OWNER)).toEqual([expect.stringMatching(/new .*order/i)]);
  expect(fresh.mailTo("sam@example.com")[0].text).toContain("$24.00");
});

test("an owner who forgets the password gets back in by mail", async ({ page, fresh }) => {
  await makeOwner(page, fresh.server);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await expect(page.getByRole("heading", { name: "Reset your password" })).toBeVisible();
  await page.getByLabel("Email").fill(OWNER);
  await press(page, "Send a link");
  await expect.poll(() => fresh.mailTo(OWNER)).toHaveLength(1);

  await page.goto(/http\S+#[\w-]+/.exec(fresh.mailTo(OWNER)[0].text)[0]);
  await page.getByLabel("New password").fill("another long password");
  await press(page, "Save and sign in");
  await expect(page.getByRole("heading", { name: "Your store" })).toBeVisible();
});
