import { expect, test } from "vitest";
import { KIOSK_COOKIE } from "../../../../core/model/kiosk.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aSpecial, aStore } from "../../../support/builders.ts";
import { setUpKiosk } from "../../../support/kiosk.ts";
import { openShop } from "../../../support/shop.ts";
import { openSite } from "../../../support/site.ts";
import { signIn } from "../../../support/staff.ts";

const KIOSKS = "/staff/stores/1/kiosks";
const PREFIX = "/stores/1/test-shop";
const cookieOf = ({ token }) => ({ Cookie: `${KIOSK_COOKIE}=${token}` });

test("staff list, change and revoke a kiosk, whose token is kept only as a hash", async () => {
  const shop = await openShop();
  const { staff, ...kiosk } = await setUpKiosk(shop);
  expect(JSON.stringify(await shop.db.selectFrom("kiosks").selectAll().execute())).not.toContain(kiosk.token);

  expectRefusal(
    await staff.put(`${KIOSKS}/${kiosk.id}`, { name: "Till", idle_seconds: 29 }),
    "invalid_request",
  );
  ok(await staff.put(`${KIOSKS}/${kiosk.id}`, { name: "Till", idle_seconds: 45 }));
  expect(ok(await kiosk.post("/kiosk/reset")).kiosk.idle_seconds).toBe(45);
  const when = expect.stringMatching(/^2026-06-10/);
  expect((await staff.read(KIOSKS)).kiosks).toEqual([
    { id: kiosk.id, name: "Till", idle_seconds: 45, created_at: when, last_seen_at: when },
  ]);

  await kiosk.fillBag(1);
  expect((await staff.delete(`${KIOSKS}/${kiosk.id}`)).status).toBe(204);
  expect(await shop.count("carts")).toBe(0);
  expectRefusal(await kiosk.add(1), "kiosk_unknown");
});

test("another store's staff, and the kiosk itself, manage nothing", async () => {
  const shop = await openShop();
  await shop.save({ store: aStore({ id: 2 }), products: [] });
  const kiosk = await setUpKiosk(shop);
  const stranger = await signIn(shop, "owner", 2);
  expectRefusal(await stranger.post(KIOSKS, { name: "Mine" }), "forbidden");
  expectRefusal(await stranger.delete(`/staff/stores/2/kiosks/${kiosk.id}`), "not_found");
  expectRefusal(
    await stranger.put(`/staff/stores/2/kiosks/${kiosk.id}`, { name: "Mine", idle_seconds: 60 }),
    "not_found",
  );
  expectRefusal(await kiosk.get(KIOSKS, { Authorization: `Bearer ${kiosk.token}` }), "unauthorized");
});

test("the cookie makes a store's pages a kiosk's, at a kiosk's prices", async () => {
  const site = await openSite({ specials: [aSpecial({ reservation_modes: ["kiosk"] })] });
  const kiosk = await setUpKiosk(site);
  const page = await site.visit(`${PREFIX}/menu`, cookieOf(kiosk));
  expect(page.boot.page).toMatchObject({ mode: "kiosk", prefix: PREFIX, skipAgeGate: true });
  expect(page.markup).toContain("$9.00");
  expect(page.text).not.toContain(kiosk.token);
  expect(page.ancestors).toBe("'self'");
  expect(page.headers).toMatchObject({
    "cache-control": "no-store",
    "set-cookie": expect.stringContaining("Secure"),
  });
  expect((await site.visit(PREFIX, cookieOf(kiosk))).headers.location).toBe(`${PREFIX}/landing`);
  expect((await site.visit(`${PREFIX}/menu`)).boot?.page.mode).not.toBe("kiosk");
});

test("without a working token, a kiosk's own pages lead to its set-up", async () => {
  const site = await openSite();
  await site.save({ store: aStore({ id: 2 }), products: [] });
  for (const headers of [{}, cookieOf({ token: "cfd_revoked" }), cookieOf(await setUpKiosk(site, 2))]) {
    expect((await site.visit(`${PREFIX}/landing`, headers)).headers.location).toBe(`${PREFIX}/setup`);
    expect((await site.visit(`${PREFIX}/menu`, headers)).boot?.page.mode).not.toBe("kiosk");
  }
  for (const path of ["/setup", `${PREFIX}/setup`])
    expect((await site.visit(path)).markup).toContain("Set up this kiosk");
});
