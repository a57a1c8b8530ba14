import { randomUUID } from "node:crypto";
import AxeBuilder from "@axe-core/playwright";
import { startSession } from "../../server/features/staff/accounts/sessions.ts";
import { test as base, expect } from "../support/fixtures.ts";

export { expect };

export const test = base.extend({
  viewport: { width: 1280, height: 800 },

  /** Signs a new "staff", "owner" or "server_owner" in, and opens `path` of the shop's console. */
  openConsole: async ({ page, server }, use) => {
    await use(async (shop, path = "", role = "owner") => {
      const user = await server.db
        .insertInto("staff_users")
        .values({ email: `${randomUUID()}@example.com`, name: `Test ${role}` })
        .returning(["id", "email"])
        .executeTakeFirstOrThrow();
      await server.db
        .insertInto("staff_roles")
        .values({ user_id: user.id, role, store_id: role === "server_owner" ? null : shop.id })
        .execute();
      const token = await startSession(server.db, user.id, Date.now());
      await page.goto(`${server.origin}/healthz`);
      await page.evaluate((token) => localStorage.setItem("coldframe.console.token", token), token);
      await page.goto(`${server.origin}/console/stores/${shop.id}${path}`);
      return { ...user, token };
    });
  },
});

/** Runs axe on what is on screen, light and dark, and checks that nothing scrolls sideways on a phone. */
export async function expectAccessible(page) {
  await expect(page.locator(".loading")).toHaveCount(0);
  const found = async (axe) =>
    (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  expect(await found(new AxeBuilder({ page }))).toEqual([]);

  const viewport = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await found(new AxeBuilder({ page }).withRules("color-contrast"))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(viewport);
}

export function goTo(page, name) {
  return page.getByRole("navigation", { name: "Console" }).getByRole("link", { name }).click();
}
