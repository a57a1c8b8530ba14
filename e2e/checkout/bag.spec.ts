import { addFromCard, bagButton, cardOf, checkOut, passAgeGate } from "../support/shopper.ts";
import { button, EVERY_MODE, enterAddress, expect, hold, openBag, test, withPlums } from "./support.ts";

test("three quick adds with the first answered slowest make one cart of three lines", async ({
  visit,
  menu,
  page,
  server,
}) => {
  const shop = await visit({ add: [] });
  let answerFirst = null;
  const firstMayAnswer = new Promise((resolve) => {
    answerFirst = resolve;
  });
  await page.route(
    "**/cart_products",
    async (route) => {
      const response = await route.fetch();
      await firstMayAnswer;
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  for (const name of ["Harbor Fog", "Plum Drops", "Citrus Cart"]) {
    await button(cardOf(menu, name), /Add to bag|Select weight/).click();
    await button(cardOf(menu, name), "Confirm").click();
  }
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 3 items");
  answerFirst();
  await expect((await openBag(menu)).locator(".line")).toHaveCount(3);
  expect(
    await server.db.selectFrom("carts").select("id").where("store_id", "=", shop.id).execute(),
  ).toHaveLength(1);
});

test("a change shows at once, and rolls back with a message when refused", async ({ visit, menu, page }) => {
  const shop = await visit();
  const bag = await openBag(menu);
  const release = await hold(page, "POST", "**/cart_products");
  await button(bag, "Increase quantity").click();
  await expect(bag.locator("output")).toHaveText("2");
  await shop.save({ products: withPlums({ stock: 1 }) });
  release();
  await expect(menu.locator(".toast")).toContainText("Plum Drops");
  await expect(bag.locator("output")).toHaveText("1");

  await page.route("**/cart_products/2", (route) => route.abort());
  await button(bag, "Remove").click();
  await expect(menu.locator(".toast")).toHaveText("Error fetching your request, please refresh.");
  await expect(bag.locator(".line")).toHaveCount(1);
});

test("two tabs share one bag, through a reload and up to the order", async ({
  visit,
  menu,
  context,
  page,
}) => {
  const shop = await visit();
  const tab = await context.newPage();
  await tab.goto(shop.address);
  const other = tab.frameLocator("iframe");
  await addFromCard(other, "Citrus Cart");
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 2 items");
  await page.reload();
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 2 items");

  const bag = await openBag(menu);
  await checkOut(other);
  await expect(bag.getByText("Your bag is empty. Tap to explore all local cannabis products!")).toBeVisible();
  await bag.getByRole("link", { name: "View your last order" }).click();
  await expect(menu.getByRole("heading", { name: "Thank you, Sam" })).toBeVisible();
  expect(await shop.orders()).toMatchObject([{ total: 5800 }]);
});

test("the bag leaves a closed mode for an open one, and names each minimum", async ({ visit, menu }) => {
  await visit({
    store: {
      ...EVERY_MODE,
      pickup_hours: [],
      pickup_minimum: 2000,
      curbside_minimum: 2000,
      delivery_minimum: 3000,
    },
  });
  const bag = await openBag(menu);
  await expect(bag.getByRole("radio", { name: "In-store pickup Closed" })).toBeDisabled();
  await expect(bag.getByRole("radio", { name: "Curbside pickup" })).toBeChecked();
  await expect(bag.getByRole("alert")).toHaveText(/requires a minimum .* purchase of \$20\.00/);
  await bag.getByRole("radio", { name: "Delivery" }).check();
  await enterAddress(bag);
  await expect(bag.getByRole("alert")).toHaveText(
    "Test Shop requires a minimum delivery purchase of $30.00. Add $12.00 more in products.",
  );
  await expect(button(bag, "Proceed to Checkout")).toBeDisabled();
  await button(bag, "Increase quantity").click();
  await expect(bag.getByRole("link", { name: "Proceed to Checkout" })).toBeVisible();
});

test("a closed store keeps the bag and says why it cannot be ordered", async ({ visit, menu }) => {
  await visit({ store: { pickup_hours: [] } });
  const bag = await openBag(menu);
  await expect(bag.getByRole("alert")).toContainText(
    "You can't proceed to checkout because Test Shop is closed.",
  );
  await expect(button(bag, "Proceed to Checkout")).toBeDisabled();
});

test("a bag whose products have all sold out says so when it opens", async ({ visit, menu, page }) => {
  const shop = await visit();
  await shop.save({ products: withPlums({ stock: 0 }) });
  await page.reload();
  await openBag(menu);
  await expect(menu.getByRole("dialog", { name: "Your bag has changed" })).toContainText(
    "All of your selected products have sold out",
  );
  await button(menu, "OK").click();
  await expect(menu.getByRole("dialog", { name: "Bag", exact: true })).toContainText("Your bag is empty.");
});

test("a bag that cannot be fetched can be tried again", async ({ visit, menu, page }) => {
  await visit();
  // The outage ends at the press and no sooner, since opening the bag also fetches it.
  await page.addInitScript(() => {
    const realFetch = fetch;
    let isDown = true;
    addEventListener(
      "click",
      ({ target }) => {
        isDown &&= target.textContent !== "Try again";
      },
      true,
    );
    window.fetch = (url, init) =>
      isDown && `${url}`.includes("/carts?")
        ? Promise.reject(new TypeError("Failed to fetch"))
        : realFetch(url, init);
  });
  await page.reload();
  const bag = await openBag(menu);
  await expect(bag.getByRole("alert")).toHaveText("Error fetching your request, please refresh.");
  await button(bag, "Try again").click();
  await expect(bag.locator(".line")).toHaveCount(1);
});

test("the review, the alerts and the question of a new bag each have an address", async ({
  openShop,
  page,
}) => {
  const shop = await openShop();
  const open = (path) => page.goto(shop.url + path);
  await open("/menu");
  await passAgeGate(page);
  await addFromCard(page, "Plum Drops");
  await open("/reservationReview");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Review your order");
  await expect(page.locator(".line")).toHaveCount(1);
  await open("/cartAlerts");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bag may have changed");
  await button(page, "OK").click();
  await expect(page).toHaveURL(/\/cart$/);
  await open("/replaceCart");
  await button(page, "Empty bag").click();
  await expect(page.getByText("Your bag is empty.")).toBeVisible();
});

test("on a phone, nothing floats over a product's weights", async ({ visit, menu }) => {
  await visit();
  await expect(button(menu, "View bag")).toBeVisible();
  await cardOf(menu, "Harbor Fog").getByRole("link").click();
  await expect(menu.getByRole("radio")).toHaveCount(3);
  await expect(button(menu, "View bag")).toHaveCount(0);
});
