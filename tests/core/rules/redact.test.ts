import fc from "fast-check";
import { expect, test } from "vitest";
import { redact } from "../../../core/rules/redact.ts";

test.each([
  ["card 4111111111111111.", "card [redacted]."],
  ["4111 1111 1111 1111 failed", "[redacted] failed"],
  ["4111-1111-1111-1111", "[redacted]"],
  ["3782 822463 10005", "[redacted]"],
  ["/reservation_receipt/3f2c1a9e-1111-4222-8333-444455556666", "/reservation_receipt/[redacted]"],
  [`Bearer cfu_${"a".repeat(43)}`, "Bearer [redacted]"],
  ["for sam@example.com", "for [redacted]"],
  ["(https://a.example/menu?q=sleep&x=1)", "(https://a.example/menu?[redacted])"],
])("%s", (text, expected) => expect(redact(text)).toBe(expected));

test.each([
  "at draw (http://127.0.0.1:4300/assets/widget-AB12CD34.js:1:20345)",
  "draw@https://menu.example/assets/widget-AB12CD34.js:1:20345",
  "Order 1234 of 2026-06-10 costs 12.50",
])("leaves %s", (text) => expect(redact(text)).toBe(text));

test("no 16 digits survive, however they are grouped and whatever is around them", () => {
  const groups = fc.array(fc.stringMatching(/^\d{4}$/), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(
      groups,
      fc.constantFrom("", " ", "-", " - ", "\u00a0"),
      fc.string(),
      fc.string(),
      (parts, gap, before, after) => {
        expect(redact(before + parts.join(gap) + after)).not.toContain(parts.join(gap));
      },
    ),
    { seed: 1 },
  );
});
