import { Hono } from "hono";
import { expect, onTestFinished, test, vi } from "vitest";
import { networkList } from "../../../server/commands/options.ts";
import { demoInbox } from "../../../server/demo/inbox.ts";
import { clientAddressReader, watchForProxy } from "../../../server/http/client-address.ts";
import { listen } from "../../../server/http/listen.ts";
import { openShop } from "../../support/shop.ts";
import { signIn } from "../../support/staff.ts";

async function serve(app) {
  const { port, close } = await listen(app, "127.0.0.1", 0);
  onTestFinished(close);
  return `http://127.0.0.1:${port}`;
}

test.each([
  ["", "127.0.0.1"],
  ["10.0.0.0/8", "127.0.0.1"],
  ["127.0.0.1", "10.0.0.5"],
  ["127.0.0.1, 10.0.0.0/8", "192.0.2.7"],
])("trusting %j, the caller is %s", async (proxies, address) => {
  const read = clientAddressReader(networkList(proxies));
  const origin = await serve(new Hono().get("/", (c) => c.text(read(c))));
  const answer = await fetch(origin, { headers: { "X-Forwarded-For": "198.51.100.1, 192.0.2.7, 10.0.0.5" } });
  expect(await answer.text()).toBe(address);
});

test.each([
  ["2001:db8:1:2:aaaa::1", "2001:db8:1:2::/64"],
  ["2001:db8::7", "2001:db8::/64"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
])("%s counts as %s", (remoteAddress, network) => {
  const incoming = { headers: {}, socket: { remoteAddress } };
  expect(clientAddressReader([])({ env: { incoming } })).toBe(network);
});

test.each(["proxy.example", "10.0.0.0/33", "0.0.0.0/0", "true"])("%s is not a network", (text) => {
  expect(() => networkList(text)).toThrow(text);
});

test("the demo's inbox shows its mail, but not through a proxy", async () => {
  const { mailer, page } = demoInbox();
  await mailer.send({ to: "sam@example.com", subject: "<b>Ready</b>", html: "<p>Come by</p>" });
  const inbox = `${await serve(page)}/inbox`;
  expect(await (await fetch(inbox)).text()).toMatch(/&lt;b&gt;Ready.*<p>Come by<\/p>/s);
  expect((await fetch(inbox, { headers: { "X-Forwarded-For": "192.0.2.7" } })).status).toBe(403);
});

test.each([
  [[], "127.0.0.1"],
  [["127.0.0.1"], undefined],
])(
  "trusting %j, the log says once and the server's owner is told that %s forwards",
  async (trusted, peer) => {
    const shop = await openShop();
    const warn = vi.spyOn(shop.services.log, "warn");
    const origin = await serve(new Hono().use(watchForProxy(shop.services, trusted)));
    for (const _ of [1, 2]) await fetch(origin, { headers: { "X-Forwarded-For": "192.0.2.7" } });
    expect(warn).toHaveBeenCalledTimes(peer ? 1 : 0);
    const told = async (role) =>
      (await (await signIn(shop, role)).read("/staff/account")).account.server.untrusted_proxy;
    expect([await told("server_owner"), await told("owner")]).toEqual([peer, undefined]);
  },
);
