import { expect, test } from "vitest";
import { checkoutBlockers } from "../../../core/rules/checkout-blockers.ts";
import { aStore } from "../../support/builders.ts";
import { at, NOON } from "../../support/time.ts";

const READY = {
  mode: "pickup",
  now: NOON,
  lineCount: 1,
  unavailableNames: [],
  subtotal: 2000,
  hasSlot: true,
};
const NIGHT = { now: at("2026-06-10 23:00"), hasSlot: false };

const blockers = (settings, state) => checkoutBlockers({ ...READY, store: aStore(settings), ...state });

test.each([
  ["a good bag", {}, {}, []],
  ["hidden prices", { hide_prices: true }, {}, ["shopping_disabled"]],
  ["an empty bag", {}, { lineCount: 0 }, ["cart_empty"]],
  ["a closed store", {}, NIGHT, ["store_closed"]],
  ["an open store with no slot left", {}, { hasSlot: false }, ["no_slots"]],
  ["a store without pickup", { pickup: false }, {}, ["mode_unavailable"]],
  ["a curbside-only store", { curbside_pickup_setting: "mandatory" }, {}, ["mode_unavailable"]],
  ["a mode that the store lacks", {}, { mode: "delivery" }, ["mode_unavailable"]],
  ["exactly the minimum", { pickup_minimum: 2000 }, {}, []],
  ["a cent under it", { pickup_minimum: 2001 }, {}, ["below_minimum"]],
  ["optional curbside's lower minimum", { pickup_minimum: 5000, curbside_pickup_setting: "allowed" }, {}, []],
  [
    "several problems, most pressing first",
    { pickup_minimum: 5000 },
    { ...NIGHT, unavailableNames: ["Mints"] },
    ["products_unavailable", "store_closed", "below_minimum"],
  ],
])("%s", (_, settings, state, codes) => {
  expect(blockers(settings, state).map((blocker) => blocker.code)).toEqual(codes);
});

test.each([
  [{}, { unavailableNames: ["Mints"] }, "Mints is no longer available at Test Shop."],
  [{}, { unavailableNames: ["Mints", "Tea"] }, "Mints, Tea are no longer available at Test Shop."],
  [{}, NIGHT, "You can't proceed to checkout because Test Shop is closed."],
  [{ pickup_minimum: 2550 }, {}, "Test Shop requires a minimum pickup purchase of $25.50."],
])("the message names the cause (%#)", (settings, state, message) => {
  expect(blockers(settings, state)[0].message).toContain(message);
});
