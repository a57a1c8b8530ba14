import type { Special } from "../../model/special.ts";
import type { UnitDeal } from "../deal.ts";
import { linesUnder } from "../selectors.ts";
import type { Line } from "../types.ts";

/** "20% off this brand." */
export function product(special: Special, lines: readonly Line[]): UnitDeal {
  return { shape: "unit", special, covers: linesUnder(special.rules, lines) };
}
