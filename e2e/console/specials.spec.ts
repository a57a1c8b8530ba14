import { cardOf } from "../support/shopper.ts";
import { choose, field, openMenu, press, save } from "./editing.ts";
import { expect, test } from "./support.ts";

async function putInBag(page, name) {
  await field(page, "Add a product to the bag").fill(name);
  await page.locator(".product-picker").getByRole("button", { name }).click();
}

async function specialsOf(server, shop) {
  const rows = await server.db
    .selectFrom("specials")
    .select("details")
    .where("store_id", "=", shop.id)
    .orderBy("id")
    .execute();
  return rows.map(({ details }) => JSON.parse(details));
}

test("a sale is tried on a sample bag, reaches the menu, and is changed and deleted", async ({
  page,
  context,
  server,
  openShop,
  openConsole,
}) => {
  const shop = await openShop();
  const result = page.locator(".sample-result");
  await openConsole(shop, "/specials/new");
  await page.getByRole("link", { name: "Sale on products" }).click();
  await field(page, "Title").fill("Quince week");
  await field(page, "Percent off").fill("25");
  await choose(page, "Products that are discounted", "Only some products");
  await press(page, "Save");
  await expect(page.locator("form .problem")).toContainText("Choose some products for each group");
  await choose(page, "Brands", "Quince");

  await putInBag(page, "Citrus Cart");
  await expect(result).toContainText("It does not apply. Nothing in your bag is part of this special.");
  await putInBag(page, "Plum Drops");
  await expect(result).toContainText("It applies, and saves $4.50.");
  await field(page, "First day").fill("2020-06-01");
  await page.getByText("Another time or type of order").click();
  await field(page, "Ordered at").fill("2020-05-31T23:59");
  await expect(result).toContainText("has not started yet");
  await field(page, "Ordered at").fill("2020-06-01T00:00");
  await expect(result).toContainText("It applies");
  await save(page);
  await expect(page.getByRole("row", { name: /Quince week.*25% off.*On today/ })).toBeVisible();
  const menu = await openMenu(context, shop);
  await expect(cardOf(menu, "Plum Drops")).toContainText("$13.50");
  await menu.close();

  await page.getByRole("link", { name: "Quince week" }).click();
  await field(page, "Only on some days or hours").check();
  await field(page, "Sunday").uncheck();
  await field(page, "Monday starts").fill("16:00");
  await save(page);
  const [{ schedule }] = await specialsOf(server, shop);
  expect(schedule).toHaveLength(6);
  expect(schedule[0]).toEqual({ day: "monday", from: "16:00", to: "00:00" });

  await page.getByRole("link", { name: "Quince week" }).click();
  await press(page, "Delete this special");
  await press(page.getByRole("dialog"), "Delete");
  await expect(page.getByText("No specials of your own yet")).toBeVisible();
  expect(await specialsOf(server, shop)).toEqual([]);
});

// Plum Drops cost $18.
const DEALS = [
  {
    tile: "Buy some, get some",
    fields: { "Items to buy": "2", "Percent off": "100" },
    ofOne: "does not apply",
    ofThree: "$18.00",
    stored: {
      discount_percent: 100,
      conditions: { bundle: { independent: { threshold_number_of_items_in_cart: 2 } } },
    },
  },
  {
    tile: "Buy more, save more",
    discount: "A set price for each",
    fields: { Price: "15" },
    ofOne: "needs more of this special's products",
    ofThree: "$9.00",
    stored: { conditions: { bulk_pricing: { tiers: [{ minimum_count: 3, discount_target_price: 1500 }] } } },
  },
  {
    tile: "Off the whole order",
    discount: "Dollars off",
    fields: { "Amount off": "10", "On orders of at least": "50", "Promo code": "TEN" },
    ofOne: "under this special's minimum",
    ofThree: "$10.00",
    stored: {
      promo_code: "TEN",
      discount_dollar_amount: 1000,
      conditions: { cart_total: { threshold: 5000 } },
    },
  },
  {
    tile: "Spend more, save more",
    fields: { "Spend at least": "40", "Percent off": "20" },
    ofOne: "under this special's minimum",
    ofThree: "$10.80",
    stored: {
      conditions: { spending_threshold: { tiers: [{ minimum_spend: 4000, discount_percent: 20 }] } },
    },
  },
  {
    tile: "Group discount",
    group: "Senior",
    fields: { "Minimum age": "65" },
    ofOne: "saves $1.80",
    ofThree: "$5.40",
    stored: { conditions: { qualified_group: { type: "senior", required_age: 65 } } },
  },
];

test("each other type of special is previewed and saved", async ({ page, server, openShop, openConsole }) => {
  const shop = await openShop();
  await openConsole(shop, "/specials");
  for (const { tile, discount, group, fields, ofOne, ofThree } of DEALS) {
    await page.getByRole("link", { name: "Add special" }).click();
    await page.getByRole("link", { name: tile }).click();
    await field(page, "Title").fill("Deal");
    // So that it stays out of the next one's sample bag.
    await field(page, "Switched on").uncheck();
    if (discount) await choose(page, "Discount", discount);
    if (group) await choose(page, "Group", group);
    for (const [label, text] of Object.entries(fields)) await field(page, label).fill(text);
    await putInBag(page, "Plum Drops");
    await expect(page.locator(".sample-result")).toContainText(ofOne);
    await field(page, "How many Plum Drops").fill("3");
    await expect(page.locator(".sample-result")).toContainText(`saves ${ofThree}`);
    await save(page);
  }
  expect(await specialsOf(server, shop)).toMatchObject(DEALS.map(({ stored }) => stored));
});
