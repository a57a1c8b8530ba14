import fc from "fast-check";
import { expect, test } from "vitest";
import { palette } from "../../../widget/ui/palette.ts";
import { forAll } from "../../support/property.ts";

/** WCAG's formula, written apart from the library that the palette uses. */
function contrast(...colors) {
  const [light, dark] = colors
    .map((hex) => {
      const [r, g, b] = [1, 3, 5].map((at) => {
        const share = Number.parseInt(hex.slice(at, at + 2), 16) / 255;
        return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
      });
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    })
    .sort((a, b) => b - a);
  return (light + 0.05) / (dark + 0.05);
}

const channel = fc.noBias(fc.integer({ min: 0, max: 255 }));
const color = fc
  .oneof(
    fc.tuple(channel, channel, channel),
    channel.map((grey) => [grey, grey, grey]),
  )
  .map((channels) => `#${Buffer.from(channels).toString("hex")}`);

const KEYS = [
  "themeColor",
  "navigationColor",
  "ctaTextColor",
  "backgroundColor",
  "calloutBackground",
  "calloutTextColor",
  "font.color",
];
const theme = fc.record(Object.fromEntries(KEYS.map((key) => [key, color])), { requiredKeys: [] });

const GROUNDS = ["background", "surface", "accent-soft"];
const PAIRS = [
  ...["text", "muted", "accent-text", "danger"].flatMap((ink) => GROUNDS.map((ground) => [ink, ground, 4.5])),
  ...GROUNDS.map((ground) => ["outline", ground, 3]),
  ...["accent", "navigation", "callout"].map((ground) => [`on-${ground}`, ground, 4.5]),
];

test("text and outlines meet WCAG AA on any theme", () => {
  forAll(
    [theme, fc.constantFrom("light", "dark")],
    (chosen, scheme) => {
      const colors = palette(chosen, scheme);
      for (const [ink, ground, least] of PAIRS)
        expect(
          contrast(colors[`--${ink}`], colors[`--${ground}`]),
          `${ink} on ${ground}`,
        ).toBeGreaterThanOrEqual(least);
    },
    600,
  );
});

test("a readable choice is kept exactly, and an unreadable one is changed", () => {
  expect(palette({ themeColor: "#402080", ctaTextColor: "#ffff00" }, "light")).toMatchObject({
    "--accent": "#402080",
    "--on-accent": "#ffff00",
  });
  expect(palette({ themeColor: "#ffd700", ctaTextColor: "#ffffff" }, "light")["--on-accent"]).not.toBe(
    "#ffffff",
  );
});

test("form controls follow the background that was chosen, whatever the scheme", () => {
  expect(palette({ backgroundColor: "#101010" }, "light")["color-scheme"]).toBe("dark");
  expect(palette({ backgroundColor: "#fafafa" }, "dark")["color-scheme"]).toBe("light");
});
