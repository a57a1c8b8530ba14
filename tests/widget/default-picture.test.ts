// @vitest-environment node
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drawArt } from "../../build/art.mjs";
import { KINDS } from "../../core/model/kinds.ts";
import { DRAWINGS, defaultPicture, PALETTE_COUNT } from "../../widget/ui/default-picture.ts";

const art = new Map(await drawArt());
const picture = (fields) =>
  defaultPicture({ id: 1, kind: "flower", root_subtype: null, name: "Night Heron", ...fields });

describe("choosing a picture", () => {
  test.each([
    ["flower", "Ground Flower", "Night Heron", /ground/],
    ["flower", null, "Night Heron 14g Ready-to-Roll", /ground/],
    ["flower", "SMALLS", "Night Heron", /buds|pouch|jar/],
    ["flower", "Premium", "Underground Milkshake", /bud-|jar|cola|pouch|canister/],
    ["pre-roll", null, "Night Heron 2pk 1g", /pack/],
    ["vape", "Disposables", "Night Heron", /disposable/],
    ["vape", "", "Night Heron All-In-One", /disposable/],
    ["edible", "Beverages", "Chocolate Malt", /drink/],
    ["edible", null, "Hazy Cookies Live Resin Gummies", /gummies|sweets/],
    ["edible", "Other", "Dark Chocolate Bar", /chocolate/],
    ["extract", null, "Night Heron RSO", /syringe/],
    ["gear", null, "Silicone Hand Pipe", /pipe/],
    ["merch", null, "Landscape Tee", /shirt/],
    ["grow", "Seedlings", "Night Heron", /seedling/],
    ["grow", "Seeds", "Night Heron", /seeds/],
  ])("%s, subtype %j, named %j", (kind, root_subtype, name, drawing) => {
    expect(picture({ kind, root_subtype, name })).toMatch(drawing);
  });

  test.each([1, 10, 100, 1000])("a row of flower with ids %i apart is varied", (step) => {
    const row = Array.from({ length: 8 }, (_, index) => picture({ id: 5000 + index * step }));
    expect(new Set(row).size).toBeGreaterThanOrEqual(6);
  });

  test("any product gets a picture that is drawn", () => {
    const product = fc.record({
      id: fc.maxSafeNat(),
      kind: fc.constantFrom(...KINDS),
      root_subtype: fc.option(fc.string()),
      name: fc.string(),
    });
    fc.assert(
      fc.property(product, (it) => art.has(defaultPicture(it).replace(/^\/art\//, ""))),
      { seed: 1 },
    );
  });
});

describe("the drawn pictures", () => {
  test("are exactly those that can be chosen", () => {
    const names = Object.values(DRAWINGS)
      .flatMap(([usual, ...rules]) => [usual, ...rules.map(([, drawings]) => drawings)])
      .flatMap((drawings) => drawings.split(" "))
      .flatMap((name) => Array.from({ length: PALETTE_COUNT }, (_, palette) => `${name}-${palette}.svg`));
    expect(new Set(art.keys())).toEqual(new Set(names));
  });

  test("are small, stand alone, and hold no text or script", () => {
    for (const [name, svg] of art) {
      expect(svg.length, name).toBeLessThanOrEqual(3072);
      expect(svg, name).not.toMatch(/<(text|script|style|image)|href="[^#]|var\(|NaN/);
      for (const [, id] of svg.matchAll(/(?:href="|url\()#([\w-]+)/g)) {
        expect(svg, name).toContain(`id="${id}"`);
      }
    }
  });
});
