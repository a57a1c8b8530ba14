import { expect, onTestFinished, test } from "vitest";
import { ACCEPT_CONTRACT, CONTRACT_VERSION } from "../../../../core/contract/version.ts";
import { saveOperatorSettings } from "../../../../server/features/operator-settings/queries.ts";
import { savePartnerConfig } from "../../../../server/features/partners/queries.ts";
import { expectRefusal, ok, outcomes } from "../../../support/api-client.ts";
import { httpReceiver } from "../../../support/messaging.ts";
import { aConfig } from "../../../support/partners.ts";
import { openShop } from "../../../support/shop.ts";
import { openSite } from "../../../support/site.ts";

const REPORT = { message: "No card 4111 1111 1111 1111", stack: "at pay (4111111111111111)", route: "/cart" };
const REDACTED = { message: "No card [redacted]", stack: "at pay ([redacted])", route: "/cart" };

async function reportingShop(endpointStatus) {
  const shop = await openShop({ allowedNetworks: ["127.0.0.1"] });
  shop.services.log.level = "warn";
  const endpoint = Object.assign(await httpReceiver(), { status: endpointStatus });
  onTestFinished(() => void endpoint.close());
  if (endpointStatus) await saveOperatorSettings(shop.db, { error_report_url: endpoint.url });
  expect((await shop.post("/error_reports", REPORT)).status).toBe(204);
  return {
    received: endpoint.requests.map(({ body }) => JSON.parse(body)),
    logged: shop.log.splice(0).map((line) => JSON.parse(line)),
  };
}

test("a report goes to the log, redacted", async () => {
  expect((await reportingShop()).logged).toMatchObject([{ msg: "browser error", report: REDACTED }]);
});

test("a configured endpoint gets it instead", async () => {
  expect(await reportingShop(200)).toMatchObject({ received: [REDACTED], logged: [] });
});

test("one that the endpoint refuses is not lost", async () => {
  expect((await reportingShop(500)).logged).toMatchObject([
    { report: REDACTED, not_forwarded: "The endpoint answered 500." },
  ]);
});

test("a flood of reports is refused", async () => {
  const shop = await openShop({ rateLimits: true });
  const answers = [];
  for (let count = 0; count < 21; count++) answers.push(await shop.post("/error_reports", REPORT));
  expect(outcomes(answers)).toEqual({ ok: 20, rate_limited: 1 });
});

test("each bootstrap gives a new id of 21 characters", async () => {
  const shop = await openShop();
  const [first, second] = [await shop.read("/bootstrap"), await shop.read("/bootstrap")];
  expect(first.j_device_id).toMatch(/^[\w-]{21}$/);
  expect(second).not.toEqual(first);
});

test("a caller of another contract gets 420 before anything is written", async () => {
  const shop = await openShop({ rateLimits: true });
  const start = (Accept) => shop.post("/carts", { store_id: 1 }, { Accept });
  for (const version of [CONTRACT_VERSION - 1, CONTRACT_VERSION + 1])
    expectRefusal(await start(`*/*; contract=${version}`), "stale_client");
  expect([await shop.count("carts"), await shop.count("rate_limits")]).toEqual([0, 0]);
  for (const accept of [ACCEPT_CONTRACT, "application/json"]) ok(await start(accept));
});

test("version.json names the build that pages are made from", async () => {
  const site = await openSite();
  const { text, headers } = await site.visit("/version.json");
  const { buildVersion } = (await site.visit("/embed/stores/1/menu")).boot.page;
  expect(buildVersion).toMatch(/^[\w-]{12}$/);
  expect(JSON.parse(text)).toEqual({ buildVersion });
  expect(headers["cache-control"]).toBe("no-store");

  await savePartnerConfig(site.db, aConfig({ path: "/order" }));
  await savePartnerConfig(site.db, aConfig({ id: 2, domain: "order.example" }));
  for (const address of ["/order/version.json", "http://order.example/version.json"])
    expect((await site.visit(address)).text).toBe(text);
});

test("a page that cannot be made says so, without the details", async () => {
  const site = await openSite();
  await site.db.updateTable("stores").set({ settings: "{" }).execute();
  const { status, text } = await site.visit("/embed/stores/1/menu", { Accept: "text/html" });
  expect(status).toBe(500);
  expect(text).toContain("Sorry, an unexpected error has occurred.");
  expect(text).not.toContain("JSON");
  expect(site.log.splice(0).join()).toContain("JSON");
});
