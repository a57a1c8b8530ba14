import { expect, test } from "vitest";
import { RESERVATION_MODES, RESERVATION_STATUSES } from "../../../core/model/fulfilment.ts";
import { isFinal, nextStatuses, shopperMayCancel } from "../../../core/rules/reservation-status.ts";

test.each([
  ["pickup", ["preparing", "ready_for_pickup", "completed"]],
  ["curbside", ["preparing", "ready_for_pickup", "completed"]],
  ["delivery", ["preparing", "delivery_started", "delivery_finished", "completed"]],
])("the usual steps of a %s order", (mode, steps) => {
  expect(["verification", ...steps].map((status) => nextStatuses(status, mode)[0])).toEqual([
    ...steps,
    undefined,
  ]);
});

test.each(RESERVATION_MODES)("a %s order only moves forward, and is never stuck", (mode) => {
  for (const [index, status] of RESERVATION_STATUSES.entries()) {
    const next = nextStatuses(status, mode);
    expect(next.filter((it) => RESERVATION_STATUSES.indexOf(it) <= index)).toEqual([]);
    expect(next.length === 0).toBe(isFinal(status));
  }
});

test("three statuses are final, and a shopper may cancel in the first two", () => {
  expect(RESERVATION_STATUSES.filter(isFinal)).toEqual(["completed", "cancelled", "rejected"]);
  expect(RESERVATION_STATUSES.filter(shopperMayCancel)).toEqual(["verification", "staff_member_review"]);
});
