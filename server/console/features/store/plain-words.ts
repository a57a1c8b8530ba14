import { ApiFailure } from "../../api/request.ts";
import { capitalized } from "../common/words.ts";

/** The server words its complaints for someone who edits a store's file, and so names fields. */

const OBSTACLES: [RegExp, string][] = [
  [/(\w+)_hours has no open day/g, "$1 has no hours"],
  [/(\w+)_min_lead_time_minutes is above \w+/g, "$1 takes longer to prepare than its time slots reach ahead"],
  [/delivery_zipcodes is empty/g, "no zip code is listed"],
  [/delivery_geofences is empty/g, "no delivery zone is drawn"],
  [/a radius needs delivery_radius, lat and long/g, "delivery needs a distance and the store's position"],
];

export function plainWarning(warning: string): string {
  return OBSTACLES.reduce((text, [pattern, words]) => text.replace(pattern, words), warning);
}

const FIELD_AT_FAULT: [RegExp, string, string?][] = [
  [/^delivery_zipcodes\[(\d+)\] (.+)/, "delivery_zipcodes.$1.zipcode"],
  [
    /^cart_limit_policy\.cart_limit_rules\[(\d+)\] must list .+/,
    "cart_limit_policy.cart_limit_rules.$1.product_types",
    "Add at least one category",
  ],
  [/^(state) (.+)/, "state"],
];

/** Moves a complaint about the store as a whole to the field that it is about. */
export function besideItsField(failure: ApiFailure): never {
  const { message } = failure;
  const [pattern, path, words] = FIELD_AT_FAULT.find(([it]) => it.test(message)) ?? [];
  if (!pattern || !path) throw failure;
  const error = words ?? capitalized(message.replace(pattern, "$2"));
  throw new ApiFailure({ error, validations: { [`store.${message.replace(pattern, path)}`]: error } });
}
