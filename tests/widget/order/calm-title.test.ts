import { expect, test } from "vitest";
import { calmTitle } from "../../../widget/copy/calm-title.ts";

test.each([
  ["***30% OFF ALL 3.5G THC VAPES!!!***", "30% Off All 3.5g THC Vapes!"],
  ["BOGO FRIDAY’S EDIBLES", "BOGO Friday’s Edibles"],
  ["20% off Fern and QUINCE flower", "20% off Fern and QUINCE flower"],
  ["2 for $30", "2 for $30"],
])("%s reads %s", (written, shown) => {
  expect(calmTitle(written)).toBe(shown);
});
