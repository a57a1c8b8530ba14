import { signUpInFrame } from "../accounts/support.ts";
import { button, expect, hold, openBag, test } from "../checkout/support.ts";
import { addFromCard, bagButton, cardOf } from "../support/shopper.ts";
import { SHOP, servePhotos } from "./shop.ts";

const focusIn = (dialog) =>
  dialog.evaluate((panel) => {
    const isInside = document.hasFocus() && panel.contains(document.activeElement);
    return isInside ? [...panel.querySelectorAll("*")].indexOf(document.activeElement) : "outside";
  });

/** Presses `key` until focus comes round to where it has been, and answers with each place on the way. */
async function roundTrip(dialog, key) {
  const places = [];
  for (;;) {
    await dialog.page().keyboard.press(key);
    const place = await focusIn(dialog);
    expect(place, `${key} after ${places.length} stops`).not.toBe("outside");
    if (places.includes(place)) return places;
    places.push(place);
  }
}

async function expectTrapAndReturn(menu, opener) {
  const dialog = menu.getByRole("dialog");
  await opener.press("Enter");
  await expect(dialog).toBeFocused();
  await expect(dialog.locator(".spinner, .skeleton, [aria-busy=true]")).toHaveCount(0);
  const forward = await roundTrip(dialog, "Tab");
  expect(forward.length).toBeGreaterThan(1);
  expect(await roundTrip(dialog, "Shift+Tab")).toHaveLength(forward.length);
  await dialog.page().keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
  await expect(opener).toBeFocused();
}

test("a dialog keeps the keyboard, in both directions, and gives it back", async ({ visit, page, menu }) => {
  test.slow();
  await servePhotos(page);
  // Nothing arrives late in its bag, since it has no other product to suggest.
  await visit({ store: SHOP.store, products: SHOP.products.slice(0, 1), add: ["Harbor Fog"] });
  const follow = async (name, heading) => {
    await menu.getByRole("link", { name }).first().click();
    await expect(menu.getByRole("heading", { name: heading, level: 1 })).toBeFocused();
  };
  for (const [link, heading, opener] of [
    ["About", /^About/, bagButton(menu)],
    ["Flower", "Flower", button(menu, "Filters")],
    ["Harbor Fog", "Harbor Fog", button(menu, "Enlarge the photo")],
    ["Flower", "Flower", button(menu, "Sign in")],
  ]) {
    await follow(link, heading);
    await test.step(`${opener}`, () => expectTrapAndReturn(menu, opener));
  }
  await signUpInFrame(menu);
  await follow("Profile", "Profile");
  await expectTrapAndReturn(menu, button(menu.locator("main"), "Sign out"));
});

test("focus returns from a dialog whose code is slow to arrive", async ({ visit, page, menu }) => {
  const release = await hold(page, "GET", "**/assets/account-dialog-*");
  await visit({ add: [] });
  await button(menu, "Sign in").press("Enter");
  await expect(menu.locator(".page[inert]")).toBeAttached();
  await expect(menu.locator(".sign-in")).not.toBeFocused();
  release();
  await button(menu.getByRole("dialog"), "Close").click();
  await expect(button(menu, "Sign in")).toBeFocused();
});

test("the age gate keeps the keyboard from the menu, and leaves it the host's page", async ({
  page,
  menu,
  site,
  openShop,
}) => {
  await page.goto(site.page(`<a href="#a">Before</a>${(await openShop()).tag()}<a href="#b">After</a>`));
  await expect(button(menu, "Confirm")).toBeVisible();
  await page.getByRole("link", { name: "Before" }).focus();
  for (const stop of [
    menu.getByRole("dialog").getByRole("button", { name: "Confirm" }),
    menu.getByRole("checkbox"),
    page.getByRole("link", { name: "After" }),
  ]) {
    await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
  }
});

test("each change to the bag is announced", async ({ visit, menu }) => {
  await visit({ add: [] });
  const news = menu.locator(".layer > [role=status]");
  // A live region speaks only if it was there before its words.
  await expect(news).toBeEmpty();
  await addFromCard(menu, "Plum Drops");
  await expect(news).toHaveText("Plum Drops, quantity 1. Items in your bag: 1.");
  await expect(button(cardOf(menu, "Plum Drops"), "1 in bag")).toBeFocused();

  const bag = await openBag(menu);
  await button(bag, "Increase quantity").click();
  await expect(news).toHaveText("Plum Drops, quantity 2. Items in your bag: 2.");
  await button(bag, "Remove").press("Enter");
  await expect(news).toHaveText("Removed Plum Drops. Items in your bag: 0.");
  await expect(menu.locator("[inert] [role=status]", { hasText: "Removed" })).toHaveCount(0);
  await expect(bag).toBeFocused();
});
