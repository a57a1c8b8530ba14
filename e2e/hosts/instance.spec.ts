import { addFromCard, bagButton } from "../support/shopper.ts";
import { block, expect, expectProblems, test } from "./support.ts";

const refusalOf = (page, method, input) =>
  page.evaluate(
    ([name, given]) => embed[name](given).catch(({ code, message }) => ({ code, message })),
    [method, input],
  );

test("addToBag sets a count, picks a weight, and tells listeners until they stop", async ({
  page,
  host,
  menu,
}) => {
  await host.open();
  await page.evaluate(() => {
    window.heard = { always: [], off: [], stopped: [] };
    const hear = (name) => (bag) => bag.count && heard[name].push(bag);
    embed.on("bagChange", hear("always"));
    const [listener, stop] = [hear("off"), embed.on("bagChange", hear("stopped"))];
    embed.on("bagChange", listener);
    return embed
      .addToBag({ productId: "2", count: 2 })
      .then(() => [stop(), embed.off("bagChange", listener)]);
  });
  await host.call("addToBag", { productId: 1, priceId: "gram" });
  await host.call("addToBag", { productId: 3 });

  const { always, off, stopped } = await page.evaluate(() => heard);
  expect(always[0]).toEqual({ count: 2, total: 36 });
  expect(always.at(-1)).toEqual({ count: 4, total: 88 });
  expect([off, stopped]).toEqual([[always[0]], [always[0]]]);
  await host.call("addToBag", { productId: 2 });
  await expect(menu.getByRole("dialog")).toContainText("Citrus Cart");
  expect((await host.messages("bagChange")).at(-1).count).toBe(4);
});

test("a bad command rejects with a code, and the next one still runs", async ({
  page,
  host,
  menu,
  problems,
}) => {
  await host.open();
  expect(await refusalOf(page, "addToBag", { productId: 2, count: 0.5 })).toEqual({
    code: "invalid_command",
    message: "count: Must be a whole number from 1",
  });
  expect((await refusalOf(page, "addToBag", { productId: 404 })).code).toBe("product_not_found");
  expect((await refusalOf(page, "navigate", "https://localhost/")).code).toBe("invalid_command");
  const circular = await page.evaluate(() => {
    const item = { productId: 2 };
    item.self = item;
    return embed.addToBag(item).catch(({ code }) => code);
  });
  expect(circular).toBe("invalid_command");
  await expectProblems(problems, /addToBag: count/, /addToBag: /, /navigate: Must be a path/, /plain JSON/);

  await host.call("navigate", "/products/2");
  await expect(menu.getByRole("heading", { level: 1 })).toHaveText("Plum Drops");
});

test("destroy rejects what is waiting and what comes later, quietly", async ({ page, host }) => {
  await host.open();
  const codes = await page.evaluate(() => {
    const waiting = embed.openBag();
    embed.destroy();
    embed.destroy();
    embed.setOptions({ floatingBag: true });
    return Promise.all([waiting, embed.navigate("/cart")].map((it) => it.catch(({ code }) => code)));
  });
  expect(codes).toEqual(["destroyed", "destroyed"]);
  await expect(page.locator("iframe, button")).toHaveCount(0);
});

test("a listener that throws is the page's error, and stops nothing", async ({ page, host, problems }) => {
  await host.open();
  const path = await page.evaluate(() => {
    embed.on("navigation", () => {
      throw new Error("The page's own");
    });
    embed.navigate("/cart");
    return new Promise((resolve) => embed.on("navigation", (event) => resolve(event.path)));
  });
  expect(path).toBe("/cart");
  await expectProblems(problems, /Uncaught: The page's own/);
});

test("a host that listens for authEvent takes over the sign-in button, until it disables that", async ({
  page,
  host,
  menu,
}) => {
  await host.open();
  const signIn = menu.getByRole("button", { name: "Sign in" });
  const event = page.evaluate(() => new Promise((resolve) => embed.on("authEvent", resolve)));
  await expect.poll(async () => (await host.messages("initEmbeddedOptions")).at(-1)?.hostSignsIn).toBe(true);
  await signIn.click();
  expect(await event).toEqual({ name: "initiateExternalAuth" });
  await host.call("setOptions", { disableAuthFeatures: true });
  await expect(signIn).toHaveCount(0);
});

test("a host's own age gate can stand down the menu's while it is open", async ({ host, menu }) => {
  await host.open({ gate: true });
  await expect(menu.getByRole("dialog")).toBeVisible();
  await host.call("setOptions", { ageGate: false });
  await addFromCard(menu, "Plum Drops");
});

test("attributes alone make add buttons, a bag button and a count", async ({ page, host, menu }) => {
  const controls = `<nav onclick="event.stopPropagation()">
    <a href="/elsewhere" data-coldframe-add="1" data-coldframe-weight="gram" data-coldframe-quantity="2"><b>Buy</b></a>
    <span data-coldframe-open-bag>Bag <i data-coldframe-bag-count></i></span></nav>`;
  await host.open({ body: (tag) => controls + block(2000) + tag });
  await expect(page.locator("i")).toHaveText("0");

  await page.getByText("Buy").click();
  await expect(menu.getByRole("dialog")).toContainText("Harbor Fog");
  await host.expectInView(menu.getByRole("dialog"));
  await expect(page.locator("i")).toHaveText("2");
  await expect(page).toHaveURL(host.url);

  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "Buy" })).toBeFocused();
  await expect(page.getByRole("link", { name: "Buy" })).toBeInViewport();
  await page.getByRole("button", { name: "Bag 2" }).press("Enter");
  await host.expectInView(menu.getByRole("dialog"));

  await page
    .locator("nav")
    .evaluate((it) => it.insertAdjacentHTML("beforeend", "<u data-coldframe-bag-count></u>"));
  await expect(page.locator("u")).toHaveText("2");
  await menu.getByRole("link", { name: "Proceed to Checkout" }).click();
  await expect(menu.getByRole("heading", { level: 1 })).toBeFocused();
});

test("a page's add button shows the shopper a refusal", async ({ page, host, menu }) => {
  const button =
    '<button data-coldframe-add="1" data-coldframe-weight="quarter_ounce" data-coldframe-quantity="3">Buy</button>';
  await host.open({ body: (tag) => button + block(2000) + tag });
  await page.getByText("Buy").click();
  await expect(menu.locator(".toast")).toContainText("2");
  await host.expectInView(menu.locator(".toast"));
});

test("a page's add button brings the age gate into view, and the bag follows it", async ({
  page,
  host,
  menu,
}) => {
  await host.open({
    gate: true,
    body: (tag) => `<button data-coldframe-add="2">Buy</button>${block(2000)}${tag}`,
  });
  await page.getByText("Buy").click();
  await host.tap(menu.getByRole("button", { name: "Confirm" }));
  await expect(menu.getByRole("dialog")).toContainText("Plum Drops");
});

test("the floating bag button has the theme's colours, replaces the menu's own, and can be switched off", async ({
  page,
  host,
  menu,
}) => {
  await host.open({
    attributes: `data-floating-bag data-theme='{"themeColor":"gold"}'`,
    head: "<style>body { transform: translateZ(0) }</style>",
    body: (tag) => tag + block(3000),
  });
  await addFromCard(menu, "Plum Drops");
  const button = page.getByRole("button", { name: "View bag (1)" });
  await expect(button).toHaveCSS("background-color", "rgb(255, 215, 0)");
  await expect(button).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(menu.getByRole("button", { name: /View bag/ })).toHaveCount(0);

  await host.scrollTo(100_000);
  await host.scrollTo((await host.scrollY()) - 300);
  await expect(button).toBeInViewport();
  await button.click();
  await host.tap(menu.getByRole("button", { name: "Close" }));
  await expect(button).toBeFocused();

  await host.call("setOptions", { floatingBag: false });
  await expect(button).toHaveCount(0);
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 1 item");
});

test("a remembered age outlives the frame's storage, and one that is not remembered does not", async ({
  page,
  host,
  menu,
}) => {
  const returnWiped = async () => {
    await host.call("navigate", "/menu");
    await host.frame().evaluate(() => localStorage.clear());
    await page.reload();
    await host.ready();
  };
  await host.open({ gate: true });
  await menu.getByLabel("Remember me").uncheck();
  await menu.getByRole("button", { name: "Confirm" }).click();
  await returnWiped();
  await menu.getByRole("button", { name: "Confirm" }).click();
  await returnWiped();
  await addFromCard(menu, "Plum Drops");
});
