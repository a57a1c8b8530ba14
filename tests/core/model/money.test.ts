import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMoney, percentOf, toCents, toDollars } from "../../../core/model/money.ts";
import { forAll } from "../../support/property.ts";

const cents = fc.integer({ min: 0, max: 1_000_000_000 });

test.each([
  [19.99, 1999],
  [0.1 + 0.2, 30],
  [1.005, 101],
  [1.004, 100],
  [4.35, 435],
])("$%d is %d cents", (dollars, expected) => {
  expect(toCents(dollars)).toBe(expected);
});

test("cents survive the trip through JSON dollars", () => {
  forAll([cents], (amount) => expect(toCents(JSON.parse(JSON.stringify(toDollars(amount))))).toBe(amount));
});

test.each([
  [10, 4995, 500],
  [8.25, 1000, 83],
  [1.15, 3000, 35],
  [49, 1, 0],
  [100, 1234, 1234],
])("%d percent of %d cents is %d", (percent, amount, expected) => {
  expect(percentOf(amount, percent)).toBe(expected);
});

test("a percentage is exact arithmetic rounded half up", () => {
  const roundAmount = fc.integer({ min: 0, max: 2000 }).map((n) => n * 50);
  forAll(
    [fc.oneof(cents, roundAmount), fc.integer({ min: 0, max: 10_000 })],
    (amount, hundredths) => {
      const exact = (BigInt(amount) * BigInt(hundredths) + 5000n) / 10_000n;
      expect(percentOf(amount, hundredths / 100)).toBe(Number(exact));
    },
    2000,
  );
});

test("money is written as Intl writes US dollars", () => {
  const intl = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
  expect(formatMoney(toDollars(102_500))).toBe("$1,025.00");
  expect(formatMoney(0.3 - 0.1 - 0.2)).toBe("$0.00");
  forAll([cents], (amount) => expect(formatMoney(toDollars(amount))).toBe(intl.format(amount / 100)));
});
