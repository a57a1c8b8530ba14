import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { ok } from "../support/api-client.ts";
import { httpReceiver } from "../support/messaging.ts";
import { signIn } from "../support/staff.ts";
import { serve } from "./support/server.ts";
import { KINDS, LOCATIONS, stockShop } from "./support/shop.ts";

const untilStopping = (server) =>
  expect.poll(server.log).toContainEqual(expect.objectContaining({ msg: "stopping" }));

test.each(KINDS)(
  "on %s, a server that is told to stop finishes the checkout that it has begun",
  async (kind) => {
    const shop = await stockShop(LOCATIONS[kind]());
    const server = await serve(shop.location);
    const body = JSON.stringify(await server.checkoutRequest(await server.fillBag(1)));
    const unused = connect(new URL(server.origin).port, "127.0.0.1").on("error", () => {});
    await once(unused, "connect");
    const checkout = request(`${server.origin}/api/v1/carts/checkout`, {
      method: "POST",
      headers: { Expect: "100-continue" },
    });
    await once(checkout, "continue");

    const exited = server.stop();
    await untilStopping(server);
    const latecomer = connect(new URL(server.origin).port, "127.0.0.1");
    await expect(once(latecomer, "connect")).rejects.toThrow(/ECONNREFUSED|ECONNRESET/);

    const [response] = await once(checkout.end(body), "response");
    expect([response.statusCode, response.headers.connection]).toEqual([200, "close"]);
    const { reservation } = await json(response);
    // Well inside the 20 seconds that the unused connection would otherwise be given.
    await expect.poll(() => Promise.race([exited, "running"]), { timeout: 12_000 }).toBe(0);
    expect(await shop.receipt(reservation)).toMatchObject({ id: reservation.id });
    expect(server.errors()).toEqual([]);
  },
);

test("a delivery that is under way is finished and recorded, so that it is not sent again", async () => {
  const bridge = await httpReceiver();
  onTestFinished(bridge.close);
  const shop = await stockShop(LOCATIONS.SQLite());
  const server = await serve(shop.location, { flags: ["--allow-private", "127.0.0.1"] });
  ok(await server.as(await signIn(shop)).post("/staff/stores/1/webhooks", { url: bridge.url }));
  const called = new Promise((answer) => Object.assign(bridge, { answer }));
  await server.order(1);
  const response = await called;

  const exited = server.stop();
  await untilStopping(server);
  response.end();
  expect(await exited).toBe(0);
  const calls = shop.db.selectFrom("outbox").select("status").where("channel", "=", "webhook");
  expect(await calls.execute()).toEqual([{ status: "sent" }]);
});
