import { onTestFinished } from "vitest";
import { httpReceiver } from "./messaging.ts";

export const ALPINE_KEYS = { alpineiq_uid: "1234", alpineiq_key: "test-key" };

/**
 * A local server with the wallet, sign-up and redemption calls as Alpine IQ describes them. `points` holds the
 * members by phone number. `trouble` maps a method to a function that answers in its place.
 */
export async function fakeAlpineIq() {
  const fake = Object.assign(await httpReceiver(), { points: {}, hidden: false, trouble: {} });
  onTestFinished(fake.close);
  fake.templates = [{ id: "five", name: "Five dollars off", pointsDeduction: 100 }];
  fake.redeemed = () => fake.requests.filter(({ url }) => url.startsWith("/redeem/"));

  function reply(method, { url, headers, body }) {
    if (headers["x-apikey"] !== ALPINE_KEYS.alpineiq_key) return [401];
    const call = `${method} ${url}`;
    if (call === "POST /api/v1.1/loyaltyContact/1234") {
      fake.points[JSON.parse(body).mobilePhone] ??= 0;
      return [200];
    }
    const [, owner, id] = /^PUT \/redeem\/(\d+)\/(\w+)$/.exec(call) ?? [];
    if (owner) {
      fake.points[owner] -= fake.templates.find((it) => it.id === id).pointsDeduction;
      return [200];
    }
    const { phone } = JSON.parse(body);
    if (call !== "POST /api/v2/wallet" || !(phone in fake.points)) return [404];
    const discountTemplates = fake.templates
      .filter((it) => it.pointsDeduction <= fake.points[phone])
      .map((it) => ({ redemptionURL: `${fake.url}/redeem/${phone}/${it.id}`, ...it }));
    const loyaltyPoints = fake.hidden ? 0 : fake.points[phone];
    return [200, { data: { loyaltyPoints, hidePointsInWallet: fake.hidden, discountTemplates } }];
  }

  fake.answer = (response) => {
    const { method } = response.req;
    if (fake.trouble[method]) return fake.trouble[method](response);
    const [status, json = {}] = reply(method, fake.requests.at(-1));
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(json));
  };
  return fake;
}
