import type { Store } from "../model/store.ts";
import type { ModeProfile } from "../modes.ts";

/** The store's switch for a mode. The server has already left out ratings that no mode may show. */
export function reviewsAreOn(
  store: Pick<Store, ModeProfile["reviewSwitch"]>,
  { reviewSwitch }: ModeProfile,
): boolean {
  return reviewSwitch === "force_disable_reviews"
    ? !store.force_disable_reviews
    : store.product_reviews_enabled;
}
