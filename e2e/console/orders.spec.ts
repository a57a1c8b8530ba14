import { hours } from "../../tests/support/builders.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { shoppersOf } from "./shoppers.ts";
import { expect, goTo, test } from "./support.ts";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const cardIn = (page, lane, { id }) =>
  page.getByRole("region", { name: lane }).getByRole("article", { name: `Order ${id}` });

test("a new order rings on any screen, and moves through the queue", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  const shop = await openShop();
  const shoppers = shoppersOf(server, shop);
  await openConsole(shop, "", "staff");
  await expect(page.getByText("No open orders")).toBeVisible();
  await goTo(page, "Your account");
  expect(await notes()).toBe(0);

  const order = await shoppers.order();
  await expect(page.getByText(`New order #${order.id}`)).toBeVisible();
  const rung = await notes();
  expect(rung).toBeGreaterThan(0);

  await goTo(page, "Orders 1 waiting");
  await button(page, "Sound is on").click();
  const second = await shoppers.order();
  await expect(cardIn(page, "New", second)).toContainText("1 item · $18.00");
  expect(await notes()).toBe(rung);
  await expectAccessible(page);

  await button(cardIn(page, "New", order), "Start preparing").click();
  await expect(cardIn(page, "Preparing", order)).toBeVisible();
  // The second half of a double tap, landing on the order that slid into place.
  await button(cardIn(page, "New", second), "Start preparing").dispatchEvent("click", { detail: 2 });
  await button(cardIn(page, "Preparing", order), "Mark ready").click();
  await expect(cardIn(page, "Ready", order)).toBeVisible();
  expect((await order.receipt()).status).toBe("ready_for_pickup");
  await button(cardIn(page, "Ready", order), "Complete").click();
  expect((await second.receipt()).status).toBe("verification");
  await second.cancel();
  await expect(page.getByText("No open orders")).toBeVisible();

  await page.getByRole("link", { name: "All orders" }).click();
  await expect(page.getByRole("row", { name: /Sam Shopper/ })).toHaveCount(2);
  await page.getByLabel("Status").selectOption("Completed");
  await expect(page.getByRole("row", { name: /Sam Shopper/ })).toHaveText([new RegExp(`#${order.id} `)]);
  await expectAccessible(page);
  await page.getByLabel("Search").fill("nobody");
  await expect(page.getByText("No orders found")).toBeVisible();
});

test("staff see an arrival, the ID and the flags, talk to the shopper and print", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  const shop = await openShop({
    store: { curbside_pickup_setting: "allowed", curbside_hours: hours("00:00", "00:00") },
  });
  const order = await shoppersOf(server, shop).order({
    mode: "curbside",
    withId: true,
    message: "<b>No bag</b>",
  });
  const flag = { code: "check", message: "Weigh the gummies." };
  await server.db
    .updateTable("reservations")
    .set({ staff_flags: JSON.stringify([flag]) })
    .where("id", "=", order.id)
    .execute();
  await openConsole(shop, "/orders", "staff");
  await button(cardIn(page, "New", order), "Start preparing").click();
  await button(cardIn(page, "Preparing", order), "Mark ready").click();
  const card = cardIn(page, "Ready", order);
  await expect(card).toContainText("1 thing to check");
  await order.arrive("Blue van");
  await order.write("I am in bay 2");
  await expect(card).toContainText("Waiting outside: Blue van");
  await expect(card).toContainText("1 new message");

  await card.getByRole("link").click();
  await expect(page.getByRole("log")).toContainText("I am in bay 2");
  await page.getByLabel("Message to Sam").fill("Coming out now");
  await button(page, "Send").click();
  await expect(page.getByLabel("Message to Sam")).toHaveValue("");
  expect((await order.receipt()).messages.at(-1)).toMatchObject({ sender: "staff", body: "Coming out now" });
  await expectAccessible(page);

  await button(page, "Government ID").click();
  await expect
    .poll(() => page.getByRole("img", { name: /Government ID/ }).evaluate((img) => img.naturalWidth))
    .toBeGreaterThan(0);
  await page.keyboard.press("Escape");
  await expect(button(page, "Government ID")).toBeFocused();

  await page.emulateMedia({ media: "print" });
  const paper = await page.locator("body").innerText();
  for (const text of [`#${order.id} Sam Shopper`, "Plum Drops", "$18.00", "<b>No bag</b>", flag.message])
    expect(paper).toContain(text);
  expect(paper).not.toMatch(/Print ticket|Born|@/);
  await page.emulateMedia({ media: "screen" });

  await goTo(page, "Orders");
  await expect(card).not.toContainText("new message");
  await button(card, "Complete").click();
  await expect(page.getByRole("dialog")).toContainText(flag.message);
  await button(page.getByRole("dialog"), "Complete").click();
  await expect(card).toHaveCount(0);
});

test("rejecting takes a reason, which the shopper gets", async ({ page, server, openShop, openConsole }) => {
  const shop = await openShop();
  const order = await shoppersOf(server, shop).order();
  await openConsole(shop, `/orders/${order.id}`, "staff");
  await button(page, "Reject order").click();
  const dialog = page.getByRole("dialog");
  await button(dialog, "Reject order").click();
  await expect(dialog.getByLabel("Reason")).toHaveAccessibleDescription(/required/);
  await expectAccessible(page);
  await button(dialog, "Out of stock").click();
  await button(dialog, "Reject order").click();
  await expect(page.getByText("Reason: Out of stock")).toBeVisible();
  expect(await order.receipt()).toMatchObject({ status: "rejected", status_reason: "Out of stock" });
});

test("staff pause ordering, and are told when the server is out of reach", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  const shop = await openShop();
  const shoppers = shoppersOf(server, shop);
  await openConsole(shop, "/orders", "staff");
  await button(page, "Pause orders").click();
  await page.getByLabel("Message for shoppers").fill("Back at two");
  await button(page.getByRole("dialog"), "Pause orders").click();
  await expect(page.getByText("Ordering is paused.")).toBeVisible();
  expect((await shoppers.call("GET", `/stores/${shop.id}`)).store).toMatchObject({
    ordering_paused: true,
    ordering_paused_message: "Back at two",
  });
  await button(page, "Resume orders").click();
  await expect(page.getByText("Ordering is paused.")).toHaveCount(0);

  await page.context().setOffline(true);
  await expect(page.getByRole("alert")).toContainText("The server is not answering");
  const order = await shoppers.order();
  await page.context().setOffline(false);
  await expect(cardIn(page, "New", order)).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
