import fc from "fast-check";
import { expect, test } from "vitest";
import { isAllowedOrigin } from "../../../core/rules/origins.ts";
import { aStore } from "../../support/builders.ts";
import { forAll } from "../../support/property.ts";

test.each([
  ["https://shop.example", "https://shop.example", true],
  ["https://shop.example", "http://shop.example", false],
  ["http://shop.example", "https://shop.example", true],
  ["https://shop.example", "https://shop.example:8443", false],
  ["https://shop.example", "https://www.shop.example", false],
  ["https://shop.example", "https://shopxexample", false],
  ["https://shop.example", "null", false],
  ["https://shop.example:443", "https://shop.example", true],
  ["http://shop.example:80", "http://shop.example", true],
  ["http://shop.example:443", "http://shop.example", false],
  ["http://localhost:8080", "http://localhost:8080", true],
  ["http://localhost:8080", "http://localhost:80", false],
  ["http://localhost:*", "http://localhost:4301", true],
  ["http://localhost:*", "http://localhost", true],
  ["http://localhost:*", "http://localhost.other.example:80", false],
  ["https://*.shop.example", "https://a.b.shop.example", true],
  ["https://*.shop.example", "https://shop.example", false],
  ["https://*.shop.example", "https://othershop.example", false],
])("%s allows %s: %s", (pattern, origin, allowed) => {
  expect(isAllowedOrigin(origin, aStore({ allowed_origins: [pattern] }).allowed_origins)).toBe(allowed);
});

test("an empty list allows nobody", () => {
  expect(isAllowedOrigin("https://shop.example", [])).toBe(false);
});

test("a host allows itself and no look-alike", () => {
  forAll([fc.domain(), fc.domain()], (host, other) => {
    const allows = (name) => isAllowedOrigin(`https://${name}`, [`https://${host}:*`]);
    expect([host, `${host}.${other}`, `${other}${host}`].map(allows)).toEqual([true, false, false]);
  });
});

test.each(["*", "https://*", "shop.example", "https://shop.example/menu", "https://a.example; script-src *"])(
  "a store cannot hold the pattern %s",
  (pattern) => {
    expect(() => aStore({ allowed_origins: [pattern] })).toThrow("Must be an origin");
  },
);
