import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { savePartnerConfig } from "../../../server/features/partners/queries.ts";
import { aStore } from "../../support/builders.ts";
import { aConfig } from "../../support/partners.ts";
import { openSite, SHOP_SITE } from "../../support/site.ts";

const ALLOWED = "access-control-allow-origin";

test("health, files and the API under each base answer, and none may be sniffed", async () => {
  const site = await openSite();
  for (const [path, content, cache] of [
    ["/healthz", "ok", /no-store/],
    ["/embed.js", "// embed.js", /max-age=300/],
    ["/frameless.js", "// frameless.js", /max-age=300/],
    ["/assets/widget.js", "// assets/widget.js", /immutable/],
    ...["/api", "/api/v1", "/api/v2"].map((base) => [`${base}/stores/1`, "Green Door", /no-store/]),
  ]) {
    const { status, text, headers } = await site.visit(path);
    expect([path, status, headers["x-content-type-options"]]).toEqual([path, 200, "nosniff"]);
    expect(text).toContain(content);
    expect(headers["cache-control"]).toMatch(cache);
  }
});

test("a missing call or file is a coded 404, even on a domain that a partner config takes", async () => {
  const site = await openSite();
  await savePartnerConfig(site.db, aConfig({ domain: "green.example" }));
  for (const path of ["/api/v1/nothing", "/assets/gone.js", "/art/gone.svg", "/frameless/nothing"]) {
    const { status, text } = await site.visit(`https://green.example${path}`);
    expect([path, status, JSON.parse(text).code]).toEqual([path, 404, "not_found"]);
  }
});

test("a failure is logged by its route, and tells the visitor nothing", async () => {
  const site = await openSite();
  await sql`drop table operators`.execute(site.db);
  const { status, text } = await site.visit("/operator_embed/operators/1/reservation_receipt/a-secret");
  expect([status, JSON.parse(text)]).toEqual([
    500,
    { code: "server_error", error: "Server error has occurred" },
  ]);
  expect(site.log.splice(0)).toEqual([expect.not.stringContaining("a-secret")]);
});

test("a partner's path serves the API and the files too", async () => {
  const site = await openSite();
  await savePartnerConfig(site.db, aConfig({ path: "/shop/order" }));
  expect((await site.visit("/shop/order/assets/widget.js")).text).toBe("// assets/widget.js");
  const body = JSON.stringify({ store_id: 1, product: { product_id: 1, price_id: "each", count: 2 } });
  const added = await site.visit("/shop/order/api/v1/cart_products", {}, { method: "POST", body });
  expect(JSON.parse(added.text).cart.products).toMatchObject([{ count: 2 }]);
  expect((await site.visit("/shop/api/v1/stores/1")).status).toBe(404);
});

describe("calls from another origin", () => {
  test("are open to a store's sites, refusals included, and never with cookies", async () => {
    const site = await openSite();
    for (const path of ["/api/v1/stores/1", "/api/stores/9"]) {
      const { headers } = await site.visit(path, { Origin: SHOP_SITE });
      expect(headers).toMatchObject({ [ALLOWED]: SHOP_SITE, vary: expect.stringContaining("Origin") });
      expect(headers).not.toHaveProperty("access-control-allow-credentials");
    }
    const asking = { Origin: SHOP_SITE, "Access-Control-Request-Method": "PATCH" };
    const { status, headers } = await site.visit("/api/v1/carts", asking, { method: "OPTIONS" });
    expect([status, headers[ALLOWED]]).toEqual([204, SHOP_SITE]);
    expect(headers["access-control-allow-methods"]).toContain("PATCH");
    expect(headers["access-control-allow-headers"]).toContain("Content-Type");
  });

  test("are closed to other sites, and to every site for the staff's calls", async () => {
    const site = await openSite();
    for (const [path, Origin] of [
      ...["https://shop.example.evil.example", "http://shop.example", "null"].map((it) => [
        "/api/v1/stores/1",
        it,
      ]),
      ...["/api/v1", "/api"].map((base) => [`${base}/staff/stores/1`, SHOP_SITE]),
    ]) {
      expect((await site.visit(path, { Origin })).headers).not.toHaveProperty(ALLOWED);
    }
  });

  test("follow a change of allowed origins at once", async () => {
    const site = await openSite();
    const isOpen = async (Origin) => ALLOWED in (await site.visit("/api/stores/1", { Origin })).headers;
    expect([await isOpen(SHOP_SITE), await isOpen("https://new.example")]).toEqual([true, false]);
    await site.save({ store: aStore({ allowed_origins: ["https://new.example"] }) });
    expect([await isOpen(SHOP_SITE), await isOpen("https://new.example")]).toEqual([false, true]);
  });

  test("get a frameless menu only from the store that allows them", async () => {
    const site = await openSite();
    await site.save({ store: aStore({ id: 2, allowed_origins: ["https://red.example"] }) });
    const boot = (id) => site.visit(`/frameless/embed/stores/${id}/menu`, { Origin: SHOP_SITE });
    const { headers, text } = await boot(1);
    expect(headers[ALLOWED]).toBe(SHOP_SITE);
    expect(JSON.parse(text)).toMatchObject({
      page: { mode: "framelessEmbed", partner: "1" },
      answers: { "/stores/1/menu_rows": { status: 200 } },
      css: "body{margin:0}",
    });
    expect([(await boot(2)).status, (await boot(9)).status]).toEqual([403, 404]);
  });
});
