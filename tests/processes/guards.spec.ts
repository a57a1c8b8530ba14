import { createHash } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { RATE_LIMITS } from "../../core/contract/endpoint.ts";
import { expectRefusal, ok } from "../support/api-client.ts";
import { httpReceiver, smtpServer } from "../support/messaging.ts";
import { signIn, tokenIn } from "../support/staff.ts";
import { serve } from "./support/server.ts";
import { LOCATIONS, stockShop, times, twoServers } from "./support/shop.ts";

const MB = 1024 ** 2;

test("a body, upload, nesting or header past its limit is refused, without waiting for the rest", async () => {
  const shop = await stockShop(LOCATIONS.SQLite());
  const server = await serve(shop.location);
  const [{ token }, cart] = [await signIn(shop), await server.fillBag(1)];
  /** The request is never ended, so an answer shows that the server did not wait. */
  async function begin(path, headers, start) {
    const call = request(`${server.origin}/api/v1${path}`, { method: "POST", headers }).on("error", () => {});
    call.write(start);
    const [response] = await once(call, "response");
    const body = await json(response);
    call.destroy();
    return { status: response.statusCode, body };
  }

  for (const [path, limit, text] of [
    ["/carts/checkout", 64 * 1024, "64 kB"],
    [`/uploads?cart_uuid=${cart.uuid}&kind=government_id`, 5 * MB, "5 MB"],
    ["/staff/stores/1/images", 5 * MB, "5 MB"],
  ]) {
    const headers = path.startsWith("/staff") ? { Authorization: `Bearer ${token}` } : {};
    expectRefusal(
      await begin(path, { ...headers, "Content-Length": limit + 1 }, " "),
      "body_too_large",
      text,
    );
    expectRefusal(await begin(path, headers, " ".repeat(limit + 1)), "body_too_large", text);
  }
  const menuFile = { Authorization: `Bearer ${token}`, "Content-Length": 101 * MB };
  expectRefusal(await begin("/staff/stores/1/imports", menuFile, " "), "body_too_large", "100 MB");

  const nested = (levels) => ({
    store_id: 1,
    extra: JSON.parse("[".repeat(levels - 1) + "]".repeat(levels - 1)),
  });
  ok(await server.post("/carts", nested(32)));
  expectRefusal(await server.post("/carts", nested(33)), "invalid_request", "at most 32 levels");
  expect((await server.get(`/stores/1?padding=${"x".repeat(17_000)}`)).status).toBe(431);

  await server.order(1);
  expect(server.errors()).toEqual([]);
});

test.each([
  ["an untrusted caller's X-Forwarded-For is ignored", [], "127.0.0.1"],
  ["a trusted proxy names the caller, who cannot name another", ["--trust-proxy", "127.0.0.1"], "192.0.2.7"],
])("two servers share one rate limit, and %s", async (_, flags, address) => {
  const shop = await stockShop(LOCATIONS.PostgreSQL());
  const servers = await twoServers(shop.location, { flags, rateLimits: true });
  const tryCode = (index) =>
    servers[index % 2].get("/carts/validate_promo_code?uuid=none&promo_code=SAVE", {
      "X-Forwarded-For": `198.51.100.${index}, 192.0.2.7`,
    });
  // A new minute may begin meanwhile, which allows as many again.
  const answers = await times(2 * RATE_LIMITS.promo + 1, tryCode);
  const refused = answers.filter(({ status }) => status === 429);
  expectRefusal(refused[0], "rate_limited");
  const keys = await shop.db.selectFrom("rate_limits").select("key").distinct().execute();
  expect(keys).toEqual([{ key: `promo ${address}` }]);
});

test("every kind of page forbids scripts that it did not bring itself", async () => {
  const issuer = await httpReceiver();
  onTestFinished(issuer.close);
  const env = { GOOGLE_CLIENT_ID: "id", GOOGLE_CLIENT_SECRET: "secret", GOOGLE_ISSUER: issuer.url };
  const server = await serve(await LOCATIONS.SQLite(), { flags: ["--demo"], env });
  const demoSite = `http://127.0.0.1:${Number(new URL(server.origin).port) + 1}`;
  for (const [address, status] of [
    ["/", 200],
    ["/embed/stores/1/menu", 200],
    ["/embed/stores/1/cart", 200],
    ["/embed/stores/1/nothing/here", 404],
    ["/embed/stores/99/menu", 404],
    ["/no/such/page", 404],
    ["/console/", 200],
    ["/stores/1/demo/setup", 200],
    ["/api/v1/auth/google_oauth2/callback?error=access_denied", 400],
    [`${demoSite}/`, 200],
    [`${demoSite}/playground.html`, 200],
    [`${demoSite}/inbox`, 200],
  ]) {
    const response = await fetch(new URL(address, server.origin));
    expect([address, response.status, response.headers.get("Content-Type")]).toEqual([
      address,
      status,
      expect.stringContaining("text/html"),
    ]);
    const directives = (response.headers.get("Content-Security-Policy") ?? "")
      .split("; ")
      .map((it) => it.split(" "));
    const policy = Object.fromEntries(directives.map(([name, ...sources]) => [name, sources]));
    const scripts = policy["script-src"] ?? policy["default-src"];
    expect(scripts, address).toBeDefined();
    for (const source of scripts)
      if (source !== server.origin) expect(source, address).toMatch(/^'(self|none|sha256-.+)'$/);
    expect(policy["object-src"] ?? policy["default-src"], address).toEqual(["'none'"]);
    // A base address could redirect only scripts that are loaded by theirs.
    if (scripts.includes("'self'")) expect(policy["base-uri"], address).toEqual(["'none'"]);

    const inline = /<(script|style)(?![^>]*(?:src=|json))[^>]*>(.*?)<\/\1>/gs;
    for (const [, kind, source] of (await response.text()).matchAll(inline)) {
      const hash = `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
      const allowed = policy[`${kind}-src`].filter((it) => it === hash || it === "'unsafe-inline'");
      expect(allowed, `the page's own ${kind} at ${address}`).not.toEqual([]);
    }
  }
});

test("when everything fails, the log is still JSON lines with no secret or shopper in them", async () => {
  // It offers no TLS, so mail that needs a password fails.
  const [smtp, bridge] = [await smtpServer(), await httpReceiver()];
  onTestFinished(smtp.close);
  onTestFinished(bridge.close);
  bridge.status = 500;
  const shop = await stockShop(LOCATIONS.PostgreSQL());
  const server = await serve(shop.location, {
    flags: ["--allow-private", "127.0.0.1"],
    env: { SMTP_URL: smtp.url.replace("//", "//shop:mail-secret@"), MAIL_FROM: "orders@menu.example" },
  });
  const account = {
    token: tokenIn(server.greeting),
    email: "kim@example.com",
    password: "kims long password",
  };
  const session = ok(await server.post("/staff/links/redeem", { ...account, name: "Kim" }));
  const { secret } = ok(
    await server
      .as(session)
      .post("/staff/stores/1/webhooks", { url: `${bridge.url}/path-secret?key=query-secret` }),
  );
  const [order, cart] = [await server.order(1), await server.fillBag(1)];
  const failedChannels = () => server.log().flatMap(({ channel }) => channel ?? []);
  await expect.poll(failedChannels).toEqual(expect.arrayContaining(["mail", "webhook"]));

  for (const table of ["reservation_lines", "staff_users"])
    await shop.db.schema.alterTable(table).renameTo(`lost_${table}`).execute();
  for (const answer of [
    await server.checkout(cart),
    await server.get(`/users/reservations/${order.uuid}/guest_details`),
    await server.post("/staff/sign_in", account),
  ]) {
    expectRefusal(answer, "server_error");
  }
  expect(await server.stop()).toBe(0);

  for (const line of server.log())
    expect(line).toMatchObject({
      level: expect.any(Number),
      time: expect.any(Number),
      msg: expect.any(String),
    });
  expect(server.errors().length).toBeGreaterThanOrEqual(3);
  const secrets = [
    ...[...Object.values(account), session.token, secret, order.uuid, cart.uuid, "sam@example.com"],
    ...["mail-secret", "path-secret", "query-secret", new URL(shop.location.databaseUrl).password],
  ];
  expect(secrets).not.toContain(undefined);
  expect(secrets.filter((it) => server.logText().includes(it))).toEqual([]);
});
