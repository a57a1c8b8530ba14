import { saveOperatorSettings } from "../../server/features/operator-settings/queries.ts";
import { MARKET, marketStore } from "../../tests/support/market.ts";
import { saveShop } from "../../tests/support/save-shop.ts";
import { test as base, expect } from "../console/support.ts";
import { startServer } from "../support/server.ts";

export { expect };

export const test = base.extend({
  /** One of its own, since the marketplace shows every store that a server has. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      for (const { store, products } of MARKET)
        await saveShop(server.db, { store: marketStore(store.id), products });
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],

  /** Changes the operator's settings until the test ends. */
  operate: async ({ server }, use) => {
    await use((changes) => saveOperatorSettings(server.db, changes));
    await server.db.deleteFrom("operator_settings").execute();
  },

  /** Opens a path as a shopper who has passed the age gate, and has waved the location dialog away. */
  browse: async ({ page, server }, use) => {
    await page.addInitScript(() => localStorage.setItem("location-dismissed", "true"));
    await use((path) => page.goto(`${server.origin}${path}?skipgate=1`));
  },
});

export async function enterLocation(page, address) {
  await page.getByLabel("Enter your location").fill(address);
  await page.getByRole("button", { name: "Update" }).click();
}

export function storeNames(page) {
  return page.locator(".stores .store-facts > strong");
}
