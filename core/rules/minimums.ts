import type { Cents } from "../model/money.ts";
import type { Store } from "../model/store.ts";

/** Where curbside is optional the shopper can still change over, so the lower of the two counts. */
export function pickupMinimum(store: Store): Cents {
  const minimums: Record<Store["curbside_pickup_setting"], Cents> = {
    not_allowed: store.pickup_minimum,
    mandatory: store.curbside_minimum,
    allowed: Math.min(store.pickup_minimum, store.curbside_minimum),
  };
  return minimums[store.curbside_pickup_setting];
}
