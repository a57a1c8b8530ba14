import { findStore } from "../../server/features/stores/queries.ts";
import { passAgeGate } from "../support/shopper.ts";
import { expect } from "./support.ts";

export function field(scope, label) {
  return scope.getByLabel(label, { exact: true });
}

export function choose(scope, label, option) {
  return field(scope, label).selectOption({ label: option });
}

export function press(scope, name) {
  return scope.getByRole("button", { name, exact: true }).click();
}

export async function save(page) {
  await press(page, "Save");
  await expect(page.getByText("Unsaved changes")).toHaveCount(0);
}

export function storeOf(server, shop) {
  return findStore(server.db, shop.id);
}

/** The shopper's menu, in a tab of its own. */
export async function openMenu(context, shop) {
  const menu = await context.newPage();
  await menu.goto(shop.url);
  await passAgeGate(menu);
  return menu;
}
