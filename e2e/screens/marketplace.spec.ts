import { enterLocation, test } from "../marketplace/support.ts";
import { load, pressing, titled, tour, unframed } from "./tour.ts";

test("the marketplace's home, location and products", async ({ page, server, operate }) => {
  await operate({ app_promotion_url: "https://apps.example/ours" });
  const app = unframed(page);
  const settle = () => pressing(page, "Go Back")().then(() => enterLocation(page, "80202"));
  await tour(app, [
    ["location", () => load(page, `${server.origin}/?skipgate=1`), page.getByRole("dialog")],
    ["location problem", () => enterLocation(page, "Boise, ID"), "not yet legalized"],
    ["market home", settle, page.locator(".page:not([inert]) button:has-text('Denver, CO')")],
    ["market products", "/products", titled(page, "All products")],
    [
      "market offers",
      () => page.getByRole("link", { name: "Harbor Fog" }).first().click(),
      page.getByRole("heading", { name: "Fog", level: 1 }),
    ],
    ["market products empty", "/products?q=zzzz", page.locator(".empty-state p")],
    ["market filters empty", "/categories/flower?category=indica&min_price=60", "match your filters"],
    ["market collections", "/collections", page.getByRole("heading", { name: "Collections", level: 1 })],
    ["market store", "/stores/1/union-green/menu", "Change store"],
  ]);
});

test("the marketplace's stores and brands", async ({ page, site, browse, operate }) => {
  const tile = site.file("/tile.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>', "image/svg+xml");
  await operate({ map_tiles_url: `${tile}?{z}-{x}-{y}`, map_attribution: "© Map makers" });
  const start = () => Promise.all([page.waitForResponse("**/bootstrap"), browse("/stores")]);
  await tour(unframed(page), [
    ["market stores", start, "Flatiron Leaf"],
    ["directory", "/directory", titled(page, "Directory")],
    ["dispensaries", "/dispensaries/us/co", page.locator(".leaflet-marker-icon")],
    ["brands top", "/brands", titled(page, "Top brands")],
    ["dispensaries empty", "/dispensaries/coordinates/10/10/10", "Dispensaries in this area"],
    ["brands all", "/brands/all", titled(page, "All brands")],
    ["brand", () => page.getByRole("link", { name: /^Fern/ }).click(), "Citrus Cart"],
  ]);
});
