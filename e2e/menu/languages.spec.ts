import { embedSnippet } from "../../core/rules/snippet.ts";
import { expect, test } from "../checkout/support.ts";
import { shoppersOf } from "../console/shoppers.ts";
import { openConsoleIn } from "../console/support.ts";
import { hostPage, PLUMS, shopperOf, TRILINGUAL, wordsIn } from "../support/languages.ts";
import { addFromCard, passAgeGate } from "../support/shopper.ts";

const switchTo = (scope, name) => scope.getByRole("button", { name }).last().click();

test("the switch keeps the bag and the screen, and is remembered until the page asks for another", async ({
  page,
  site,
  menu,
  openShop,
}) => {
  const shop = await openShop(TRILINGUAL);
  const tag = shop.tag("data-floating-bag");
  await page.goto(hostPage(site, tag, "en"));
  await passAgeGate(menu);
  await addFromCard(menu, PLUMS.en);
  await menu.getByRole("link", { name: "Edibles", exact: true }).click();

  await switchTo(menu, "Français");
  await expect(menu.getByRole("heading", { name: "Comestibles" })).toBeVisible();
  await expect(menu.getByRole("button", { name: "Français" })).toBeFocused();
  await page.getByRole("button", { name: "Voir le panier (1)" }).click();
  await expect(menu.getByRole("dialog", { name: "Panier" })).toContainText(PLUMS.fr);

  const arrival = page.waitForResponse(/\/embed\/stores\//);
  await page.reload();
  expect(await (await arrival).text()).toContain('<html lang="fr">');
  await page.goto(hostPage(site, tag, "es", "/es"));
  await expect(menu.getByRole("link", { name: PLUMS.es }).first()).toBeVisible();
});

test("a snippet's frame, which starts before the page is known, takes up its language", async ({
  page,
  site,
  menu,
  server,
  openShop,
}) => {
  const shop = await openShop(TRILINGUAL);
  await page.goto(hostPage(site, embedSnippet(server.origin, "store", shop.id), "fr"));
  await expect(menu.getByRole("dialog", { name: "Avant de magasiner" })).toBeVisible();
  await switchTo(menu.getByRole("dialog"), "Español");
  await expect(menu.getByRole("dialog", { name: "Antes de comenzar" })).toBeVisible();
});

test("a frameless menu follows setOptions, in a language that the store does not offer", async ({
  page,
  site,
  openShop,
}) => {
  const shop = await openShop();
  await page.goto(hostPage(site, shop.tag('data-mode="framelessEmbed"'), "fr"));
  await passAgeGate(page);
  await page.evaluate(() => Coldframe.get().setOptions({ language: "es" }));
  await shopperOf(page, wordsIn("es")).add(PLUMS.en);
  await expect(page.locator("div[lang=es]").getByRole("button", { name: "Bolsa, 1 artículo" })).toBeVisible();
  await expect(page.locator(".languages")).toHaveCount(0);
});

test("a page of our own keeps the choice in its address and for the next visit", async ({
  page,
  openShop,
}) => {
  const shop = await openShop(TRILINGUAL);
  await page.goto(`${shop.url}/menu`);
  await switchTo(page.getByRole("dialog"), "Français");
  await expect(page).toHaveURL(/\/menu\?language=fr$/);
  await page.goto(`${shop.url}/about`);
  await expect(page.getByRole("dialog", { name: "Avant de magasiner" })).toBeVisible();
});

test("a mail's link opens the receipt in the order's language", async ({
  page,
  site,
  menu,
  server,
  openShop,
}) => {
  const shop = await openShop(TRILINGUAL);
  await shoppersOf(server, shop).order();
  const [{ uuid }] = await shop.orders();
  const host = hostPage(site, shop.tag('data-age-gate="false"'), "fr");
  await page.goto(`${host}#coldframe=/reservation_receipt/${uuid}?language=es`);
  await expect(menu.getByRole("heading", { name: "Gracias, Sam" })).toBeVisible();
  await expect(page).toHaveURL(/order%3D[\da-f]{8}$/);
});

test("an owner rewords a message, after being shown a slip in it", async ({ page, server, openShop }) => {
  const shop = await openShop({ store: { languages: ["fr", "en"] } });
  await openConsoleIn(page, server, shop, "/settings/languages");
  await page.getByLabel("Find a message").fill("Before you");
  const field = page.getByLabel(/^Before you/).first();
  await field.fill("Bienvenue {nom}");
  await expect(field).toHaveAccessibleDescription(/it has \{nom\}/);
  await field.fill("Bienvenue");
  await Promise.all([
    page.waitForResponse((it) => it.request().method() === "PATCH"),
    page.getByRole("button", { name: "Save" }).click(),
  ]);
  await page.goto(`${shop.url}/menu`);
  await expect(page.getByRole("dialog", { name: "Bienvenue" })).toBeVisible();
});

test("a menu that cannot load says so in the page's language", async ({ page, site, openShop, problems }) => {
  const shop = await openShop({ store: { allowed_origins: [] } });
  await page.goto(hostPage(site, shop.tag(), "fr-CA"));
  await expect(page.getByRole("link", { name: "Ouvrir le menu dans un nouvel onglet" })).toBeVisible();
  problems.length = 0;
});
