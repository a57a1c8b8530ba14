import type { Options } from "../../ui/fields.tsx";
import { optionsOf } from "../common/words.ts";

const ZONES: Record<string, string> = {
  "America/Los_Angeles": "Pacific",
  "America/Denver": "Mountain",
  "America/Phoenix": "Arizona",
  "America/Chicago": "Central",
  "America/Regina": "Saskatchewan",
  "America/New_York": "Eastern",
  "America/Halifax": "Atlantic",
  "America/Puerto_Rico": "Puerto Rico",
  "America/St_Johns": "Newfoundland",
  "America/Anchorage": "Alaska",
  "Pacific/Honolulu": "Hawaii",
};

/** The zones of the US and Canada, and `current` if it is another. */
export function timeZoneOptions(current: string): Options<string> {
  return optionsOf({ ...ZONES, [current]: ZONES[current] ?? current.replaceAll("_", " ") });
}
