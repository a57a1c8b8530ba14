import fc from "fast-check";
import { expect, test } from "vitest";
import { ERROR_STATUS } from "../../../core/contract/errors.ts";
import { ENDPOINTS } from "../../../core/contract/index.ts";
import { expectRefusal } from "../../support/api-client.ts";
import { openShop } from "../../support/shop.ts";

/** A good request for every endpoint, from one file for each area. A new endpoint fails below until it has one. */
async function goodRequests(shop) {
  const requests = {};
  for (const area of Object.values(import.meta.glob("./good-requests/*.ts", { eager: true }))) {
    Object.assign(requests, await area.goodRequests(shop));
  }
  return requests;
}

/** As JSON text, since some cannot be written as values. No field accepts these. */
const NEVER_VALID = ['"a\\u0000b"', `"${"x".repeat(21_000)}"`];
const NEVER_VALID_IN_A_BODY = ["true", "1e999", `${"[".repeat(20_000)}${"]".repeat(20_000)}`];
const ODD = [
  ...["null", "0", "-1", "-0", "0.5", "2147483648", "9007199254740991", "1e21", "1e-7", "[]", "{}"],
  ...['""', '" "', '"NaN"', '"\\ud800"', '"__proto__"', '"%"', '"\' OR 1=1 --"', `"${"9".repeat(290)}"`],
  ...['"9999-99-99T99:99Z"', '{"__proto__":{"id":1}}', '{"constructor":1,"toString":1}'],
];
const HOLE = "hole-for-a-value";

function fieldsOf(value, path = []) {
  const inner =
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => fieldsOf(value[key], [...path, key]))
      : [];
  return path.length > 1 || path[0] === "body" ? [path, ...inner] : inner;
}

/** Sends `request` with the field at `path` replaced by the text `json`. */
function send(shop, { method, path: pattern }, request, path = [], json = "") {
  const changed = structuredClone(request);
  if (path.length > 0) path.slice(0, -1).reduce((parent, key) => parent[key], changed)[path.at(-1)] = HOLE;
  const asText = () => (json.startsWith('"') ? JSON.parse(json).toWellFormed() : json);
  const url = `${pattern.replace(/:(\w+)/g, (_, name) => changed.params[name])}?${new URLSearchParams(changed.query)}`;
  return shop.request(
    url.replace(HOLE, () => encodeURIComponent(asText())),
    { method, body: JSON.stringify(changed.body)?.replace(`"${HOLE}"`, () => json) },
  );
}

test.each(ENDPOINTS)("$method $path never fails on bad input", async (endpoint) => {
  const shop = await openShop();
  const name = `${endpoint.method} ${endpoint.path}`;
  const good = (await goodRequests(shop))[name];
  expect(good, "a good request to start from").toBeDefined();

  for (const [seed, path] of fieldsOf(good).entries()) {
    // Slots carry their name back, which nothing reads.
    if (path.at(-1) === "display_name") continue;
    for (const json of [...NEVER_VALID, ...(path[0] === "body" ? NEVER_VALID_IN_A_BODY : [])]) {
      // A list passes for an object with no fields, and missing details get the form's own messages.
      const code = path.at(-1) === "customer" && json[0] === "[" ? "invalid_customer" : "invalid_request";
      expectRefusal(await send(shop, endpoint, good, path, json), code);
    }
    for (const json of [
      ...ODD,
      ...fc.sample(fc.json({ maxDepth: 2, stringUnit: "binary" }), { seed, numRuns: 6 }),
    ]) {
      const answer = await send(shop, endpoint, good, path, json);
      expect(answer.status, `${path.join(".")} = ${json}`).toBeLessThan(500);
      if (answer.status >= 400) {
        expect(ERROR_STATUS).toHaveProperty(answer.body.code);
        expectRefusal(answer, answer.body.code);
      } else if (name === "POST /carts/checkout") {
        // A spent cart would answer every later value before reading it.
        good.body.uuid = (await shop.fillBag(1)).uuid;
      }
    }
  }
  expect((await send(shop, endpoint, good)).status).toBeLessThan(300);
});

test.each(ENDPOINTS.filter((endpoint) => endpoint.body))(
  "$method $path refuses a bad body",
  async ({ method, path }) => {
    const shop = await openShop();
    const sendBody = (body, headers) => shop.request(path.replace(/:\w+/, "1"), { method, body, headers });
    const huge = JSON.stringify({ padding: "x".repeat(65_536) });
    for (const body of ["{", "store_id=1", "\0", new Uint8Array([0xff, 0xfe, 0x7b]), "[".repeat(60_000)]) {
      expectRefusal(await sendBody(body), "invalid_json");
    }
    expectRefusal(await sendBody(undefined), method === "DELETE" ? "invalid_request" : "invalid_json");
    expectRefusal(await sendBody(huge), "body_too_large");
    expectRefusal(await sendBody(huge, { "Content-Length": String(huge.length) }), "body_too_large");
  },
);
