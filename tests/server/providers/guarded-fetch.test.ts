import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { createGuardedFetch } from "../../../server/providers/guarded-fetch.ts";
import { httpReceiver } from "../../support/messaging.ts";

async function receiver() {
  const server = await httpReceiver();
  onTestFinished(server.close);
  return server;
}

const failureOf = (fetching) =>
  fetching.then(
    () => "fetched",
    (error) => error.code,
  );
const allowing = createGuardedFetch(["127.0.0.1"]);

test("no spelling of a private address gets through", async () => {
  const server = await receiver();
  for (const host of ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"]) {
    for (const scheme of ["http", "HTTPS"]) {
      expect(await failureOf(createGuardedFetch([])(`${scheme}://${host}:${server.port}`)), host).toBe(
        "private_address",
      );
    }
  }
  expect(server.requests).toEqual([]);
  expect((await createGuardedFetch(["127.0.0.0/8"])(server.url)).status).toBe(200);
});

test("redirects are followed only when asked, and each is checked", async () => {
  const [front, back] = [await receiver(), await receiver()];
  const redirectTo = (Location) => {
    front.answer = (response) => response.writeHead(302, { Location }).end();
    return failureOf(allowing(front.url, { followRedirects: true }));
  };
  // The same server, by an address that the list does not name.
  expect(await redirectTo(`http://[::ffff:127.0.0.1]:${back.port}`)).toBe("private_address");
  expect((await allowing(front.url)).status).toBe(302);
  expect(back.requests).toEqual([]);
  expect(await redirectTo(back.url)).toBe("fetched");
  expect(await redirectTo(front.url)).toBe("unreachable");
});

test("an answer that is too large or never ends is cut off", async () => {
  const server = await receiver();
  server.answer = (response) =>
    response.writeHead(200, { "Content-Encoding": "gzip" }).end(gzipSync(Buffer.alloc(2 ** 21)));
  expect(await failureOf(allowing(server.url))).toBe("too_large");
  server.answer = (response) => response.write("part");
  expect(await failureOf(allowing(server.url, { timeoutMs: 100 }))).toBe("timed_out");
});

test("only web addresses are fetched", async () => {
  for (const url of ["data:text/plain,hi", "/menu.csv", "http://"])
    expect(await failureOf(allowing(url))).toBe("bad_address");
});
