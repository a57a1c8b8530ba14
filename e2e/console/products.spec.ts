import { loadProducts } from "../../server/features/menu/queries.ts";
import { readDocument } from "../../server/import/read.ts";
import { runImport } from "../../server/import/run.ts";
import { withPlums } from "../checkout/support.ts";
import { cardOf } from "../support/shopper.ts";
import { choose, field, openMenu, press, save } from "./editing.ts";
import { expect, test } from "./support.ts";

async function widePicture(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3200, height: 1600 });
    canvas.getContext("2d").fillRect(0, 0, 1600, 1600);
    return canvas.toDataURL();
  });
  return { name: "wide.png", mimeType: "image/png", buffer: Buffer.from(url.split(",")[1], "base64") };
}

test("an owner adds a product with a photo, and shoppers see it", async ({
  page,
  context,
  openShop,
  openConsole,
}) => {
  const shop = await openShop({ products: [] });
  await openConsole(shop, "/products");
  await page.getByRole("link", { name: "Add product" }).click();
  await field(page, "Name").fill("Pear Soda");
  await choose(page, "Category", "Edibles");
  await field(page, "Price").fill("7.5");

  await page
    .getByLabel("Add photo")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("words") });
  await expect(page.getByRole("alert")).toContainText("not a picture");
  await page.getByLabel("Add photo").setInputFiles(await widePicture(page));
  await expect(page.getByAltText("Photo 1")).toHaveJSProperty("naturalWidth", 200);
  await save(page);
  await expect(page.getByRole("list", { name: "Products" })).toContainText("$7.50");

  const card = cardOf(await openMenu(context, shop), "Pear Soda");
  await expect(card).toContainText("$7.50");
  await expect(card.locator("img")).toHaveAttribute("src", /\/images\//);
});

test("a new price keeps the stock that orders moved meanwhile", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  const shop = await openShop();
  await openConsole(shop, "/products");
  await page.getByLabel("Search products").fill("plum");
  await expect(page.getByText("1 product", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "Plum Drops" }).click();
  await field(page, "Price").fill("21");
  await shop.save({ products: withPlums({ stock: 7 }) });

  // A refusal opens the folded part that it is about.
  const fold = page.getByText("Effects, flavors and ingredients");
  await fold.click();
  await field(page, "Links to lab reports").fill("ask us");
  await fold.click();
  await press(page, "Save");
  await expect(field(page, "Links to lab reports")).toBeFocused();
  await expect(field(page, "Links to lab reports")).toHaveAccessibleDescription(
    "Line 1: Must be an http(s) address",
  );
  await field(page, "Links to lab reports").fill("");
  await save(page);

  await expect(page.getByLabel("Search products")).toHaveValue("plum");
  const [plums] = (await loadProducts(server.db, shop.id, [2])).values();
  expect(plums.offers).toMatchObject([{ price: 2100, stock: 7 }]);
});

test("staff mark a product sold out, and can do no more", async ({
  page,
  context,
  openShop,
  openConsole,
}) => {
  const shop = await openShop();
  await openConsole(shop, "/products", "staff");
  const soldOut = page.getByRole("switch", { name: "Plum Drops is sold out" });
  await soldOut.click();
  await expect(soldOut).toBeChecked();
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(0);
  await choose(page, "Status", "Sold out");
  await expect(page.getByRole("list", { name: "Products" }).getByRole("listitem")).toHaveCount(1);

  const menu = await openMenu(context, shop);
  await expect(cardOf(menu, "Harbor Fog")).toBeVisible();
  await expect(
    cardOf(menu, "Plum Drops").getByRole("button", { name: /Add to bag/, disabled: false }),
  ).toHaveCount(0);
});

test("saving one weight's count leaves the price that an import gave another", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  const shop = await openShop({ products: [] });
  const importFog = (price_quarter_ounce) => {
    const row = {
      product_id: 1,
      name: "Harbor Fog",
      kind: "flower",
      price_eighth_ounce: 35,
      price_quarter_ounce,
    };
    return runImport(server.db, readDocument([row]), { storeId: shop.id });
  };
  await importFog(60);
  await openConsole(shop, "/products/1");
  await page.getByLabel("Counted").first().fill("4");
  await importFog(55);
  const sent = page.waitForRequest((request) => request.method() === "PATCH");
  await save(page);

  expect((await sent).postDataJSON()).toEqual({
    product: { offer_changes: { eighth_ounce: { counted: 4 } } },
  });
  await expect(page.getByRole("list", { name: "Products" })).toContainText("4 counted · 0 held · 4 for sale");
  const [fog] = (await loadProducts(server.db, shop.id, [1])).values();
  expect(fog.offers).toMatchObject([{ stock: 4 }, { price: 5500 }]);
  expect((await importFog(50)).editsKept).toBe(0);
});

test("saving new loose flower again after a lost answer makes one product", async ({
  page,
  openShop,
  openConsole,
}) => {
  await openConsole(await openShop({ products: [] }), "/products/new");
  await field(page, "Name").fill("Tide Line");
  await choose(page, "Sold as", "1 g");
  await field(page, "Price").fill("9");
  await page.getByRole("switch", { name: "Weighed from one jar" }).click();
  await field(page, "Grams counted").fill("40");
  await press(page, "Add the usual weights at this rate");
  await expect(field(page, "Price").nth(1)).toHaveValue("31.50");
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/api/v1/staff/stores/*/products", loseAnswer, { times: 1 });
  await press(page, "Save");
  await expect(page.getByRole("alert")).toBeVisible();
  await save(page);
  await expect(page.getByText("1 product", { exact: true })).toBeVisible();
});

test("staff count a jar, and a shopper's weights share it", async ({
  page,
  context,
  openShop,
  openConsole,
}) => {
  const shop = await openShop();
  await openConsole(shop, "/products/1");
  await page.getByRole("switch", { name: "Weighed from one jar" }).click();
  await field(page, "Grams counted").fill("12");
  await expect(page.getByText("0 g held by open orders · 12 g for sale")).toBeVisible();
  await save(page);
  await expect(page.getByRole("list", { name: "Products" })).toContainText("12 g counted");

  const menu = await openMenu(context, shop);
  const card = cardOf(menu, "Harbor Fog");
  await card.getByRole("button", { name: "Select weight" }).click();
  await card.getByRole("button", { name: /Increase/ }).click();
  await card.getByRole("button", { name: "Confirm" }).click();
  await card.getByRole("button", { name: "2 in bag" }).click();
  await expect(card.getByRole("radio", { name: /1\/4/ })).toBeDisabled();
  await expect(card).toContainText("Only 12 g left in all.");
});

test("an owner gives a product a price for patients, and keeps it for them alone", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  const shop = await openShop({ store: { medical: true } });
  await openConsole(shop, "/products/2");
  await field(page, "Patients pay").fill("12");
  await page.getByLabel("For medical patients only").check();
  await save(page);
  expect((await loadProducts(server.db, shop.id)).get(2)).toMatchObject({
    medical_only: true,
    offers: [{ medical_price: 1200 }],
  });
  await expect(page.getByRole("list", { name: "Products" })).not.toContainText("Hidden");
});
