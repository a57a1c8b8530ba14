import { expect, test } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aProduct } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { openSite } from "../../../support/site.ts";
import { signIn } from "../../../support/staff.ts";

const PATH = "/staff/operator_settings";

async function operated(opening) {
  const shop = await opening;
  const owner = await signIn(shop, "server_owner");
  return { shop, owner, change: (settings) => owner.patch(PATH, { settings }) };
}

test("changes made at once all count, and the rest keep their defaults", async () => {
  const { owner, change } = await operated(openShop());
  const changes = [{ name: "Leafy" }, { regulated_states: [" nv"] }, { cash_back_name: "Coins" }];
  (await Promise.all(changes.map(change))).forEach(ok);
  expect(ok(await owner.get(PATH)).settings).toMatchObject({
    name: "Leafy",
    regulated_states: ["NV"],
    cash_back_name: "Coins",
    bank_pay_name: "Bank Pay",
    review_hidden_states: ["OH"],
  });
});

test("only the server's owner may see or change them, and bad values change nothing", async () => {
  const { shop, owner, change } = await operated(openShop());
  expect((await shop.get(PATH)).status).toBe(401);
  expect((await (await signIn(shop, "owner")).patch(PATH, { settings: { name: "Mine" } })).status).toBe(403);
  for (const bad of [
    { nmae: "x" },
    { illegal_states: ["Idaho"] },
    { map_tiles_url: "https://tiles.example/map.png" },
    { app_promotion_url: "javascript:alert(1)" },
    { legal: { cookies: "x" } },
  ]) {
    expectRefusal(await change({ name: "Changed", ...bad }), "invalid_request");
  }
  expect(ok(await owner.get(PATH)).settings.name).toBe("Coldframe");
});

test("shoppers are told nothing private", async () => {
  const { shop, change } = await operated(openSite());
  ok(await change({ error_report_url: "https://errors.example/key-123", support_manager_ids: [987654] }));
  const told = JSON.stringify(await shop.read("/operator_settings")) + (await shop.visit("/")).text;
  expect(told).toContain("Bank Pay");
  expect(told).not.toMatch(/key-123|987654/);
});

test("a legal page shows the operator's text as text, in every mode", async () => {
  const { shop, change } = await operated(openSite());
  expect(await shop.visit("/terms")).toMatchObject({
    status: 404,
    markup: expect.stringContaining("has not published"),
  });
  ok(await change({ legal: { terms: "# Use\r\nBe <b>kind</b>.\r\n\r\n- One\r\n- Two\r\nLast" } }));
  for (const address of ["/terms", "/embed/stores/1/terms"]) {
    const { status, markup } = await shop.visit(address);
    expect(status).toBe(200);
    expect(markup).toMatch(
      /<h2>Use<\/h2><p>Be &lt;b.*?<\/p><ul><li>One<\/li><li>Two<\/li><\/ul><p>Last<\/p>/,
    );
  }
});

test("maintenance closes the menus and the checkout, and leaves receipts", async () => {
  const { shop, change } = await operated(openSite());
  const order = await shop.order(1);
  const cart = await shop.fillBag(1);
  ok(await change({ maintenance: true, maintenance_text: "Back at noon." }));
  for (const address of ["/", "/embed/stores/1/menu"]) {
    const { status, headers, markup } = await shop.visit(address);
    expect([status, headers["retry-after"]]).toEqual([503, "300"]);
    expect(markup).toContain("Back at noon.");
  }
  expect((await shop.visit(`/embed/stores/1/reservation_receipt/${order.uuid}`)).status).toBe(200);
  expectRefusal(await shop.checkout(cart), "maintenance", "Back at noon.");
  ok(await change({ maintenance: false }));
  ok(await shop.checkout(cart));
});

test("a store outside the rounding gate is not rounded", async () => {
  const { shop, change } = await operated(
    openShop({ store: { cash_rounding: "down" }, products: [aProduct({ price: 1003 })] }),
  );
  const cart = await shop.fillBag(1);
  expect(cart.pos_cart.total).toBe(10);
  ok(await change({ rounding_store_ids: [2] }));
  expect((await shop.reload(cart)).pos_cart.total).toBe(10.03);
});
