import fc from "fast-check";
import { expect, test } from "vitest";
import { bagParametersIn, routeIn, withRoute } from "../../sdk/page/address.ts";
import { isRoute } from "../../sdk/protocol/route.ts";
import { forAll } from "../support/property.ts";

const PIECES = [
  "/",
  ".",
  "..",
  "%2e",
  "%2E",
  "\\",
  "\t",
  "\0",
  " ",
  "?",
  "#",
  "&",
  "=",
  "+",
  "%",
  "menu",
  "é",
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => `/${pieces.join("")}`);

test("a route stays under the prefix that it is added to", () => {
  forAll(
    [text.filter(isRoute)],
    (route) =>
      expect(new URL(`/embed/stores/1${route}`, "https://menu.example").href).toMatch(
        /^https:\/\/menu.example\/embed\/stores\/1\//,
      ),
    3000,
  );
});

test("a route comes back out of an address as it went in, and leaves the address as it was", () => {
  const page = fc
    .constantFrom("", "?a=b%20c&flag", "#top", "?coldframes=1#a&b")
    .map((rest) => `https://shop.example/p${rest}`);
  forAll([text.filter(isRoute), page, fc.constantFrom("search", "hash")], (route, href, part) => {
    const slot = { part, name: "coldframe" };
    const linked = withRoute(withRoute(href, slot, "/earlier"), slot, route);
    expect(routeIn(linked, slot)).toBe(route);
    expect(withRoute(linked, slot, null)).toBe(href);
  });
});

test("only the parameters that are meant for the bag are passed on", () => {
  expect(bagParametersIn("?promo_code=FALL&test:tips=on&email=a&promo_code_x=1")).toEqual({
    promo_code: "FALL",
    "test:tips": "on",
  });
});
