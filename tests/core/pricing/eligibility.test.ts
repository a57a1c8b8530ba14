import { expect, test } from "vitest";
import { aLine, aProduct, aSpecial, aStore } from "../../support/builders.ts";
import { at } from "../../support/time.ts";
import { price, verdicts } from "../../support/totals.ts";

const APPLIES = 100;
const LOS_ANGELES = "America/Los_Angeles";

const verdictOn = (details, input) =>
  verdicts(price({ lines: [aLine(aProduct())], specials: [aSpecial(details)], ...input }))[1];

const fridays = { schedule: [{ day: "friday" }] };
const happyHour = { schedule: [{ day: "friday", from: "16:20", to: "18:00" }] };
const lateSunday = { schedule: [{ day: "sunday", from: "22:00", to: "02:00" }] };
const weekend = { start_date: "2026-06-12", start_time: "17:00", end_date: "2026-06-14", end_time: "12:00" };

test.each([
  ["2026-06-11 23:59", fridays, "off_schedule"],
  ["2026-06-12 00:00", fridays, APPLIES],
  ["2026-06-12 23:59", fridays, APPLIES],
  ["2026-06-13 00:00", fridays, "off_schedule"],
  ["2026-12-25 23:59", fridays, APPLIES],
  ["2026-06-12 23:59", { schedule: [{ day: "friday", from: "09:00", to: "23:59" }] }, APPLIES],
  ["2026-06-12 16:19", happyHour, "off_schedule"],
  ["2026-06-12 16:20", happyHour, APPLIES],
  ["2026-06-12 18:00", happyHour, "off_schedule"],
  ["2026-06-14 01:00", lateSunday, "off_schedule"],
  ["2026-06-14 22:00", lateSunday, APPLIES],
  ["2026-06-15 01:59", lateSunday, APPLIES],
  ["2026-06-15 02:00", lateSunday, "off_schedule"],
  ["2026-06-12 16:59", weekend, "upcoming"],
  ["2026-06-13 14:00", weekend, APPLIES],
  ["2026-06-14 12:00", weekend, "expired"],
])("at %s in Los Angeles, %j: %s", (time, details, verdict) => {
  const store = aStore({ time_zone_identifier: LOS_ANGELES });
  expect(verdictOn(details, { store, now: at(time, LOS_ANGELES) })).toBe(verdict);
});

const code = { promo_code: "Fern10" };
const twice = { ...code, promo_code_max_number_of_uses: 2 };

test.each([
  [code, {}, "code_required"],
  [code, { promoCode: "FERN" }, "code_required"],
  [code, { promoCode: " fern 10" }, APPLIES],
  [twice, { promoCode: "FERN10", codeUses: new Map([[1, 1]]) }, APPLIES],
  [twice, { promoCode: "FERN10", codeUses: new Map([[1, 2]]) }, "code_used_up"],
  [code, { promoCode: "FERN10", usedSpecialIds: [1] }, APPLIES],
  [
    { ...code, multiple_use_promo_code: false },
    { promoCode: "FERN10", usedSpecialIds: [1] },
    "code_already_used",
  ],
  [{ included_user_segment_ids: [7] }, {}, "segment"],
  [{ included_user_segment_ids: [7, 8] }, { segmentIds: [8] }, APPLIES],
  [{ excluded_user_segment_ids: [7] }, {}, APPLIES],
  [{ included_user_segment_ids: [8], excluded_user_segment_ids: [7] }, { segmentIds: [7, 8] }, "segment"],
  [{ reservation_modes: ["kiosk"] }, { mode: "kiosk" }, APPLIES],
  [{ reservation_modes: ["pickup"] }, { mode: "curbside" }, "mode"],
])("%j for the shopper %j: %s", (details, shopper, verdict) => {
  expect(verdictOn(details, shopper)).toBe(verdict);
});
