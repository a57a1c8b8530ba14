import { cardOf, passAgeGate } from "../support/shopper.ts";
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
