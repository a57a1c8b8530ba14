import fc from "fast-check";
import { expect, test } from "vitest";
import { checkDelivery, milesBetween } from "../../../core/rules/delivery.ts";
import { aStore } from "../../support/builders.ts";
import { forAll } from "../../support/property.ts";

const check = (settings, place) =>
  checkDelivery(aStore({ delivery: true, delivery_fee_amount: 500, delivery_minimum: 3000, ...settings }), {
    zipcode: null,
    lat: null,
    lng: null,
    ...place,
  });
const square = (size) =>
  [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
  ].map(([y, x]) => ({ lat: 40 + y * size, lng: -105 + x * size }));
const ZIPS = {
  delivery_zipcodes: [
    { zipcode: "80202" },
    { zipcode: "80301", fee: 0, min_amount: 6000, lead_time_minutes: 90 },
  ],
};

test.each([
  ["80202", { can_deliver: true, message: null, fee: 500, minimum: 3000 }],
  [" 80301-1234", { can_deliver: true, fee: 0, minimum: 6000, lead_time_minutes: 90 }],
  ["80203", { can_deliver: false, message: "Outside of delivery range" }],
  [null, { can_deliver: false }],
])("zip code %j gives %j", (zipcode, expected) => {
  expect(check(ZIPS, { zipcode })).toMatchObject(expected);
});

test("a store that has delivery off reaches nobody, and says so in its own word", () => {
  const settings = { ...ZIPS, delivery: false, reservation_mode_labels: { delivery: "Courier" } };
  expect(check(settings, { zipcode: "80202" }).message).toBe("Outside of Courier range");
});

test("a Canadian district covers its codes, and a full code wins over it", () => {
  const settings = {
    delivery_zipcodes: [
      { zipcode: "m5v", fee: 300 },
      { zipcode: "M5V 2T6", fee: 100 },
    ],
  };
  expect(["M5V 1A1", "m5v2t6", "M5W 1A1"].map((zipcode) => check(settings, { zipcode }))).toMatchObject([
    { fee: 300 },
    { fee: 100 },
    { can_deliver: false },
  ]);
});

test("the first geofence that holds the point sets the terms", () => {
  const zones = {
    delivery_geofences: [
      { polygon: square(0.25), fee: 100 },
      { polygon: square(0.5), fee: 900 },
    ],
  };
  expect([40, 40.25, 40.4, 40.6, null].map((lat) => check(zones, { lat, lng: -105 }))).toMatchObject([
    { fee: 100 },
    { fee: 100 },
    { fee: 900 },
    { can_deliver: false },
    { can_deliver: false },
  ]);
});

test("a named strategy ignores the other kinds of area", () => {
  const both = { ...ZIPS, delivery_geofences: [{ polygon: square(0.5) }] };
  const reaches = (delivery_strategy) =>
    check(
      { ...both, delivery_config_strategy: { delivery_strategy } },
      { zipcode: "80203", lat: 40, lng: -105 },
    ).can_deliver;
  expect(["zipcode", "geofence", "radius"].map(reaches)).toEqual([false, true, false]);
});

test("a radius is in miles", () => {
  const reaches = (lat) =>
    check({ lat: 40, long: -105, delivery_radius: 10 }, { lat, lng: -105 }).can_deliver;
  expect([40.14, 40.15].map(reaches)).toEqual([true, false]);
  expect(milesBetween({ lat: 40.7128, lng: -74.006 }, { lat: 34.0522, lng: -118.2437 })).toBeCloseTo(
    2446,
    -1,
  );
});

test("a square zone holds exactly the points within its sides, whichever way it is drawn", () => {
  const offset = fc.integer({ min: -16, max: 16 }).map((steps) => steps / 16);
  forAll([offset, offset, fc.boolean()], (y, x, reversed) => {
    const polygon = reversed ? square(0.5).toReversed() : square(0.5);
    const { can_deliver } = check({ delivery_geofences: [{ polygon }] }, { lat: 40 + y, lng: -105 + x });
    expect(can_deliver).toBe(Math.abs(x) <= 0.5 && Math.abs(y) <= 0.5);
  });
});
