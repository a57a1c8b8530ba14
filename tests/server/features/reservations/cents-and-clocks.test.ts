import { expect, test, vi } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aProduct, aSpecial, centsOff, hours, ordersFrom, percentOff } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { at } from "../../../support/time.ts";

const NEW_YORK = "America/New_York";
const LOS_ANGELES = "America/Los_Angeles";
const priced = (price) => [1, 2, 3].map((id) => aProduct({ id, price }));

/** Orders the lines, checks that bag and receipt agree, and answers with the receipt. */
async function receiptFor(setup, ...lines) {
  const shop = await openShop(setup);
  const cart = await shop.fillBag(...lines);
  const receipt = await shop.receipt(ok(await shop.checkout(cart)).reservation);
  expect(receipt.pos_cart).toEqual(cart.pos_cart);
  expect(cart.products).toMatchObject(receipt.products);
  return receipt;
}

test("$10 off three units adds up to the cent", async () => {
  const specials = [aSpecial({ ...ordersFrom(0), ...centsOff(1000) })];
  const { products, amount } = await receiptFor({ products: priced(1000), specials }, 1, 2, 3);
  expect([products.map((line) => line.discounted_total).sort(), amount]).toEqual([[6.66, 6.67, 6.67], 20]);
});

test("10% off $49.95 adds up to the cent", async () => {
  const { pos_cart } = await receiptFor({ products: priced(4995), specials: [aSpecial()] }, 1);
  expect(pos_cart).toMatchObject({ discount_total: 5, total: 44.95 });
});

test.each([
  [false, 25.89],
  [true, 21.4],
])(
  "two $10.70 items at 21%% cost the same as one line or two, tax included: %s",
  async (tax_included, total) => {
    const setup = { store: { sales_tax_rate: 21, tax_included }, products: priced(1070) };
    const oneLine = await receiptFor(setup, { product_id: 1, count: 2 });
    expect(oneLine.amount).toBe(total);
    expect((await receiptFor(setup, 1, 2)).pos_cart).toEqual(oneLine.pos_cart);
  },
);

test("100% off, 15% off and $10 off together make a free order", async () => {
  const specials = [percentOff(100), percentOff(15), { ...ordersFrom(0), ...centsOff(1000) }].map(
    (it, index) => aSpecial({ id: index + 1, stacking_setting: "yes", ...it }),
  );
  const { pos_cart } = await receiptFor({ store: { sales_tax_rate: 21 }, specials }, 1);
  expect(pos_cart).toMatchObject({ discount_total: 10, sales_tax: 0, total: 0 });
});

test.each(["UTC", "Asia/Tokyo"])("clock changes in New York, on a server in %s", async (serverZone) => {
  vi.stubEnv("TZ", serverZone);
  const pickup_hours = [...hours("13:00", "18:00", "sunday"), ...hours("22:00", "04:00", "saturday")];
  const shop = await openShop({ store: { time_zone_identifier: NEW_YORK, pickup_hours } });
  const orderIn = async (slot) => ok(await shop.checkout(await shop.fillBag(1), { slot })).reservation.slot;

  shop.clock.now = at("2026-03-08 13:00", NEW_YORK);
  const spring = await shop.slots();
  expect((await orderIn(spring[0])).from).toBe("2026-03-08T17:00:00.000Z");
  expect((await orderIn(spring.at(-1))).to).toBe("2026-03-08T22:00:00.000Z");

  shop.clock.now = at("2026-11-01 00:00", NEW_YORK);
  const autumn = await shop.slots();
  expect(new Set(autumn.map((slot) => slot.display_name)).size).toBe(5);
  for (const slot of autumn) expect(await orderIn(slot)).toMatchObject({ from: slot.from, to: slot.to });
  vi.unstubAllEnvs();
});

test("hours past midnight have no gap, and last call refuses a slot picked before it", async () => {
  const store = { pickup_hours: hours("18:00", "02:00"), last_call_interval: 90 };
  const shop = await openShop({ store });
  for (const time of ["2026-06-10 23:59", "2026-06-11 00:00"]) {
    shop.clock.now = at(time);
    expect(Date.parse((await shop.order(1)).slot.from)).toBe(at("2026-06-11 00:00"));
  }
  shop.clock.now = at("2026-06-11 00:29");
  const request = await shop.checkoutRequest(await shop.fillBag(1));
  shop.clock.now = at("2026-06-11 00:30");
  expectRefusal(await shop.post("/carts/checkout", request), "store_closed");
});

test("a Friday special in Los Angeles applies at 23:59 there and not at 00:00", async () => {
  const shop = await openShop({
    store: { time_zone_identifier: LOS_ANGELES, pickup_hours: hours("18:00", "02:00") },
    specials: [aSpecial({ schedule: [{ day: "friday" }] })],
    now: at("2026-06-12 23:59", LOS_ANGELES),
  });
  const late = await shop.fillBag(1);
  expect((await shop.order(1)).amount).toBe(9);
  shop.clock.now = at("2026-06-13 00:00", LOS_ANGELES);
  expectRefusal(await shop.checkout(late), "total_changed", "$10.00");
});
