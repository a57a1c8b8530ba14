import { manyProducts } from "../support/fixtures.ts";
import { addFromCard, bagButton, cardOf, passAgeGate } from "../support/shopper.ts";
import { block, expect, LONG_MENU, test } from "./support.ts";

test("a tap before the menu's script has come takes effect after the age gate", async ({
  page,
  host,
  menu,
  server,
}) => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(
    ({ origin, pathname }) => origin === server.origin && /(?<!embed)\.js$/.test(pathname),
    (route) => held.then(() => route.continue()),
  );
  await host.visit({ gate: true, body: (tag) => `<template>${tag}</template>` });
  // Added after the load event, which would wait for the script that is held.
  await page.evaluate(() => {
    const { innerHTML } = document.querySelector("template");
    document.body.append(document.createRange().createContextualFragment(innerHTML));
  });
  const card = cardOf(menu, "Plum Drops");
  await card.getByRole("button", { name: /Add to bag/ }).click();
  release();

  await expect(menu.locator(".page")).toHaveCSS("filter", "blur(12px)");
  await passAgeGate(menu);
  await expect(menu.locator(".page")).toHaveCSS("filter", "none");
  await expect(card.getByRole("button", { name: "Confirm" })).toBeVisible();
});

test("the age gate holds still under a press when news of the visible area comes", async ({
  page,
  host,
  menu,
}) => {
  const bar = '<header style="position: fixed; inset: 0 0 auto; background: #234"></header>';
  await host.open({ gate: true, body: (tag) => bar + tag });
  const confirm = menu.getByRole("button", { name: "Confirm" });
  await confirm.hover();
  await page.mouse.down();
  await expect(menu.locator(".age-gate button:active")).toHaveCount(1);
  await page.locator("header").evaluate((it) => it.style.setProperty("height", "140px"));
  await expect.poll(async () => (await host.messages("viewport")).at(-1).top).toBe(140);
  // Messages keep their order, so the frame has the news once it has answered this.
  await host.call("navigate", "/menu");
  await page.mouse.up();
  await expect(menu.getByRole("dialog")).toHaveCount(0);
  await expect(menu.locator(".layer")).toHaveCSS("top", "140px");
});

test("the bag bar is above the fold when little of the menu shows", async ({ host, menu }) => {
  await host.open({
    products: LONG_MENU,
    attributes: 'data-route="/products"',
    body: (tag) => block(600) + tag,
  });
  await host.call("addToBag", { productId: 2 });
  await menu.getByRole("button", { name: "Close" }).click();
  await expect(menu.getByRole("dialog")).toHaveCount(0);
  await host.scrollTo(0);
  await expect.poll(async () => (await host.messages("viewport")).at(-1).belowFold).toBe(116);
  await host.expectInView(menu.locator(".bag-bar"), 600);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a button looks pressed from when a finger lands until it lifts or scrolls", async ({
    page,
    host,
    menu,
  }) => {
    await host.open();
    const button = bagButton(menu);
    await host.expectInView(button);
    const session = await page.context().newCDPSession(page);
    for (const ending of ["touchCancel", "touchEnd"]) {
      await button.hover();
      const { top, left } = await host.boxOf(button);
      const touchPoints = [{ x: left + 20, y: top + 20 }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await expect(menu.locator(".bag-button[data-pressed]")).toHaveCSS("background-image", /gradient/);
      await session.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
      await expect(menu.locator("[data-pressed]")).toHaveCount(0);
    }
  });
});

test("the bag's panel comes first, then its lines with the page inert", async ({ host, menu }) => {
  await host.open();
  await addFromCard(menu, "Plum Drops");
  const first = await bagButton(menu).evaluate(
    (button) =>
      new Promise((resolve) => {
        const look = () =>
          resolve(
            [".drawer .dialog:focus", ".drawer .line", ".page[inert]"].filter((it) =>
              document.querySelector(it),
            ),
          );
        new MutationObserver(look).observe(document.querySelector(".layer"), { childList: true });
        button.focus();
        button.click();
      }),
  );
  expect(first).toEqual([".drawer .dialog:focus"]);
  await expect(menu.locator(".drawer .line")).toBeVisible();
  await expect(menu.locator(".page[inert]")).toBeAttached();
});

test("rows far off screen are skipped, and keep their true height at each width", async ({
  page,
  host,
  menu,
}) => {
  const kinds = ["pre-roll", "edible", "tincture", "topical", "gear", "merch", "grow"];
  await host.open({
    products: manyProducts(kinds.length).map((it, index) => ({ ...it, kind: kinds[index] })),
  });
  const drawn = () =>
    menu
      .locator(".track > :first-child")
      .evaluateAll((cards) => cards.map((card) => card.checkVisibility({ contentVisibilityAuto: true })));
  const heightError = () =>
    menu
      .locator(".track")
      .last()
      .evaluate((track) => {
        const skipped = track.offsetHeight;
        const copy = track.cloneNode(true);
        copy.removeAttribute("data-skippable");
        track.after(copy);
        const full = copy.offsetHeight;
        copy.remove();
        return Math.abs(full - skipped);
      });

  for (const width of [390, 1000]) {
    await page.setViewportSize({ width, height: 600 });
    await expect.poll(async () => (await drawn()).at(-1)).toBe(false);
    await expect.poll(heightError).toBe(0);
  }
  // The third row is below the fold, and ready to be scrolled to.
  await expect.poll(async () => (await drawn()).slice(0, 3)).toEqual([true, true, true]);
  await host.expectFitted();
  await host.scrollTo(10_000);
  await expect.poll(async () => (await drawn()).at(-1)).toBe(true);
});
