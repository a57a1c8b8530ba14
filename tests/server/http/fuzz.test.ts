import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_BODY_BYTES } from "../../../core/contract/endpoint.ts";
import { ERROR_STATUS } from "../../../core/contract/errors.ts";
import { ENDPOINTS } from "../../../core/contract/index.ts";
import { expectRefusal } from "../../support/api-client.ts";
import { shopOpener } from "../../support/shop.ts";
import { signUp } from "../../support/shopper.ts";
import { signIn } from "../../support/staff.ts";
import { fieldsIn, valueFor } from "./fuzz-values.ts";
import { goodRequests, urlOf } from "./requests.ts";

/** As JSON text, since some cannot be written as values. No field accepts these. */
const NEVER_VALID = ['"a\\u0000b"', `"${"x".repeat(21_000)}"`];
const NEVER_VALID_IN_A_BODY = ["true", "1e999", `${"[".repeat(20_000)}${"]".repeat(20_000)}`];
const ODD = [
  ...["null", "0", "-1", "-0", "0.5", "2147483648", "9007199254740991", "1e21", "1e-7", "[]", "{}"],
  ...['""', '" "', '"NaN"', '"\\ud800"', '"__proto__"', '"%"', '"\' OR 1=1 --"', `"${"9".repeat(290)}"`],
  ...['"9999-99-99T99:99Z"', '{"__proto__":{"id":1}}', '{"constructor":1,"toString":1}'],
];
const ANY_JSON = fc.json({ maxDepth: 2, stringUnit: "binary" });
const HOLE = "hole-for-a-value";

const openShop = await shopOpener();

function fieldsOf(value, path = []) {
  if (path[0] === "file" || path[0] === "headers") return [];
  const inner =
    typeof value === "object" && value !== null
      ? Object.keys(value).flatMap((key) => fieldsOf(value[key], [...path, key]))
      : [];
  return path.length > 1 || path[0] === "body" ? [path, ...inner] : inner;
}

const valueAt = (request, path) => path.reduce((parent, key) => parent[key], request);

/** Sends `request` with the field at `path` replaced by the text `json`. */
function send(client, endpoint, request, path = [], json = "") {
  const changed = structuredClone(request);
  if (path.length > 0) valueAt(changed, path.slice(0, -1))[path.at(-1)] = HOLE;
  const asText = () => (json.startsWith('"') ? JSON.parse(json).toWellFormed() : json);
  const url = urlOf(endpoint, changed);
  return client.request(
    url.replace(HOLE, () => encodeURIComponent(asText())),
    {
      method: endpoint.method,
      headers: changed.headers,
      body: changed.file ?? JSON.stringify(changed.body)?.replace(`"${HOLE}"`, () => json),
    },
  );
}

const clientFor = (shop, { access }) =>
  access === "anyone" ? shop : access === "shopper" ? signUp(shop) : signIn(shop, "server_owner");

test.each(ENDPOINTS)("$method $path never fails on bad input", async (endpoint) => {
  const shop = await openShop();
  const client = await clientFor(shop, endpoint);
  const name = `${endpoint.method} ${endpoint.path}`;
  const given = (await goodRequests(shop))[name];
  expect(given, "a good request to start from").toBeDefined();
  const renew = () => (typeof given === "function" ? given(client) : given);
  let good = await renew();

  for (const [seed, path] of fieldsOf(good).entries()) {
    // Slots carry their name back, which nothing reads.
    if (path.at(-1) === "display_name") continue;
    const isFlag = typeof valueAt(good, path) === "boolean";
    for (const json of [...NEVER_VALID, ...(path[0] === "body" ? NEVER_VALID_IN_A_BODY : [])]) {
      if (isFlag && json === "true") continue;
      const answer = await send(client, endpoint, good, path, json);
      expect(answer.body?.code, `${path.join(".")} = ${json.slice(0, 20)}`).toBe("invalid_request");
      expectRefusal(answer, "invalid_request");
    }
    for (const json of [...ODD, ...fc.sample(ANY_JSON, { seed, numRuns: 6 })]) {
      const answer = await send(client, endpoint, good, path, json);
      expect(answer.status, `${path.join(".")} = ${json}`).toBeLessThan(500);
      if (answer.status >= 400) {
        expect(ERROR_STATUS).toHaveProperty(answer.body.code);
        expectRefusal(answer, answer.body.code);
      } else if (name === "POST /carts/checkout") {
        // A spent cart would answer every later value before reading it.
        good.body.uuid = (await shop.fillBag(1)).uuid;
      } else {
        good = await renew();
      }
    }
  }
  const answer = await send(client, endpoint, good);
  expect(answer.status, answer.body?.error).toBeLessThan(300);

  // Then every field that the schema names, also those that the good request leaves out.
  const draws = fc.sample(fc.nat(), { seed: 8, numRuns: 997 });
  let drawn = 0;
  const pick = (list) => list[draws[drawn++ % draws.length] % list.length];
  const fields = ["params", "query", "body"].flatMap((part) =>
    endpoint[part] ? fieldsIn(endpoint[part], good[part], [part]) : [],
  );
  let isSpent = true;
  for (const { path, schema } of [...fields, ...fields]) {
    if (isSpent) good = await renew();
    if (isSpent && name === "POST /carts/checkout") good.body.uuid = (await shop.fillBag(1)).uuid;
    const value = valueFor(schema, pick) ?? null;
    const json = JSON.stringify(path[0] === "query" ? [value].flat()[0] : value) ?? "null";
    const { status } = await send(client, endpoint, { [path[0]]: {}, ...good }, path, json);
    expect(status, `${path.join(".")} = ${json}`).toBeLessThan(500);
    isSpent = status < 400;
  }
});

test.each(ENDPOINTS.filter((endpoint) => endpoint.body))(
  "$method $path refuses a bad body",
  async (endpoint) => {
    const { method, path, maxBodyBytes = MAX_BODY_BYTES } = endpoint;
    const client = await clientFor(await openShop(), endpoint);
    const sendBody = (body, headers) => client.request(path.replace(/:\w+/g, "1"), { method, body, headers });
    const huge = JSON.stringify({ padding: "x".repeat(maxBodyBytes) });
    for (const body of ["{", "store_id=1", "\0", new Uint8Array([0xff, 0xfe, 0x7b]), "[".repeat(60_000)]) {
      expectRefusal(await sendBody(body), "invalid_json");
    }
    expectRefusal(await sendBody(undefined), method === "DELETE" ? "invalid_request" : "invalid_json");
    expectRefusal(await sendBody(huge), "body_too_large");
    expectRefusal(await sendBody(huge, { "Content-Length": String(huge.length) }), "body_too_large");
  },
);
