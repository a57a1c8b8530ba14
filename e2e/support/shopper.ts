import { expect } from "playwright/test";

/** What a shopper does with a mouse or a finger. `menu` is the frame, or a page that shows the menu itself. */

export const DETAILS = {
  "First name": "Sam",
  "Last name": "Shopper",
  Email: "sam@example.com",
  Phone: "(303) 555-0142",
  "Date of birth": "04201990",
};

export async function passAgeGate(menu) {
  await menu.getByRole("dialog").getByRole("button", { name: "Confirm" }).click();
  await expect(menu.getByRole("dialog")).toHaveCount(0);
}

export function cardOf(menu, name) {
  return menu.locator(".card", { hasText: name }).first();
}

export function bagButton(menu) {
  return menu.getByRole("button", { name: /^Bag, / });
}

export async function addFromCard(menu, name, weight) {
  const card = cardOf(menu, name);
  await card.getByRole("button", { name: /Add to bag|Select weight|in bag/ }).click();
  if (weight) await card.getByRole("radio", { name: weight }).check();
  await card.getByRole("button", { name: "Confirm" }).click();
  await expect(card.getByRole("button", { name: /\d in bag/ })).toBeVisible();
  // The card shows a change before the server has it.
  await expect(menu.locator(".bag-button[aria-busy=true]")).toHaveCount(0);
}

export async function startCheckout(menu) {
  await bagButton(menu).click();
  await menu.getByRole("link", { name: "Proceed to Checkout" }).click();
}

/** Fills in the sections up to the payment, in whichever order they come. */
export async function fillCheckout(menu, details = DETAILS) {
  for (let section = 0; section < 2; section++) {
    await expect(menu.locator(".step").nth(section).getByRole("button", { name: "Continue" })).toBeVisible();
    if (await menu.getByLabel("First name").isVisible()) {
      for (const [label, value] of Object.entries(details)) await menu.getByLabel(label).fill(value);
    }
    await menu.getByRole("button", { name: "Continue" }).click();
  }
}

export async function placeOrder(menu) {
  await menu.getByRole("button", { name: /^Place order/ }).click();
  await expect(menu.getByRole("heading", { name: "Thank you, Sam" })).toBeVisible();
}

export async function checkOut(menu) {
  await startCheckout(menu);
  await fillCheckout(menu);
  await placeOrder(menu);
}
