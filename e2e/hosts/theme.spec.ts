import { aSpecial } from "../../tests/support/builders.ts";
import { bagButton } from "../support/shopper.ts";
import { expect, expectProblems, test } from "./support.ts";

const WHITE = "rgb(255, 255, 255)";
const DARK = "rgb(21, 25, 23)";

const themed = (theme) => `data-theme='${JSON.stringify(theme)}'`;

test("every key reaches the screen, live, and a new theme replaces the last", async ({
  site,
  host,
  menu,
}) => {
  const url = site.file("/font.css", ".store-name { word-spacing: 7px }", "text/css");
  await host.open({
    attributes: 'data-route="/products/2"',
    specials: [aSpecial()],
  });
  await host.call("setOptions", {
    theme: {
      themeColor: "#402080",
      ctaTextColor: "#ffff00",
      navigationColor: "rgb(10, 20, 30)",
      backgroundColor: "ivory",
      calloutBackground: "#004040",
      calloutTextColor: "#00ffff",
      buttonBorderRadius: 3,
      font: { fontFamily: "'Fern Serif', serif", url, color: "#301010" },
    },
  });
  const button = menu.locator("main .button.primary").first();
  for (const [locator, property, value] of [
    [button, "background-color", "rgb(64, 32, 128)"],
    [button, "color", "rgb(255, 255, 0)"],
    [button, "border-radius", "3px"],
    [menu.locator(".header"), "background-color", "rgb(10, 20, 30)"],
    [menu.locator(".header"), "color", WHITE],
    [menu.locator("body"), "background-color", "rgb(255, 255, 240)"],
    [menu.locator(".badge").first(), "background-color", "rgb(0, 64, 64)"],
    [menu.locator(".badge").first(), "color", "rgb(0, 255, 255)"],
    [menu.locator("h1"), "color", "rgb(48, 16, 16)"],
    [menu.locator("h1"), "font-family", /^"Fern Serif", serif/],
    [menu.locator(".store-name"), "word-spacing", "7px"],
  ])
    await expect(locator).toHaveCSS(property, value);

  await host.call("setOptions", { theme: {} });
  await expect(menu.locator("body")).toHaveCSS("background-color", WHITE);
  await expect(menu.locator(".store-name")).toHaveCSS("word-spacing", "0px");
});

test("a font file is fetched under the family's name", async ({ site, host, problems }) => {
  site.file("/fern.woff2", "", "font/woff2", { "Access-Control-Allow-Origin": "*" });
  const fetched = new Promise((resolve) => site.onReport("/fern.woff2", resolve));
  await host.open({
    attributes: themed({ font: { fontFamily: "Fern", url: `${site.origin}/fern.woff2?v=2` } }),
  });
  expect(await fetched).toEqual({ v: "2" });
  expect(await host.frame().evaluate(() => [...document.fonts].map((it) => it.family))).toEqual(["Fern"]);
  // The browser's verdict on the empty file shows that the frame's policy let it through.
  await expectProblems(problems, /Failed to decode downloaded font/);
});

test("the first paint has the theme, before any of the menu's scripts", async ({
  page,
  host,
  server,
  menu,
}) => {
  await page.route(`${server.origin}/assets/**`, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await host.visit({ attributes: themed({ colorScheme: "dark", navigationColor: "#102030" }) });
  await expect(menu.locator("body")).toHaveCSS("background-color", DARK);
  await expect(menu.locator(".header")).toHaveCSS("background-color", "rgb(16, 32, 48)");
  expect(await host.messages("handshake")).toEqual([]);
});

test("auto follows the device as it changes, and light and dark do not", async ({ page, host, menu }) => {
  await host.open({ attributes: themed({ colorScheme: "auto" }) });
  for (const [colorScheme, device, background] of [
    ["auto", "dark", DARK],
    ["auto", "light", WHITE],
    ["dark", "light", DARK],
    ["light", "dark", WHITE],
    ["auto", "dark", DARK],
  ]) {
    await host.call("setOptions", { theme: { colorScheme } });
    await page.emulateMedia({ colorScheme: device });
    await expect(menu.locator("body")).toHaveCSS("background-color", background);
  }
});

test("a wrong value is one line that names the fix, and the rest of the theme holds", async ({
  host,
  menu,
  problems,
}) => {
  await host.open({
    attributes: themed({ themeColor: "red;}body{display:none", backgroundColor: "#102030", accent: "red" }),
  });
  await expectProblems(
    problems,
    /theme.themeColor must be a colour such as/,
    /theme.accent is not a theme key. Use one of: themeColor/,
  );
  await host.call("setOptions", { scrollOffset: 0 });
  await host.call("navigate", "/products");
  expect(await host.messages("error")).toHaveLength(2);
  await expect(bagButton(menu)).toBeVisible();
  await expect(menu.locator("body")).toHaveCSS("background-color", "rgb(16, 32, 48)");
});
