import type { LocationProblem } from "../../../core/model/shopping.ts";
import { t } from "../../../core/words/t.ts";

/** What went wrong, and what the shopper can do about it. */
export function problemText(problem: LocationProblem, operatorName: string): [string, string] {
  const texts: Record<LocationProblem, [string, string]> = {
    deliveryAddress: [
      t("For deliveries, please add a full address."),
      t("Write it like this: 12 Elm St, Denver, CO 80202."),
    ],
    error: [t("Something went wrong."), t("We couldn’t look up that place. Please try again.")],
    illegal: [t("Cannabis is not yet legalized in your state."), t("Traveling? Enter where you will be.")],
    regulations: [
      t("Unavailable in your area due to state regulations."),
      t("A store’s own site may take orders."),
    ],
    noPickupStores: [
      t("There aren't any stores on {operator} in your area yet.", { operator: operatorName }),
      t("Try another place."),
    ],
    noDeliveryStores: [t("There aren't stores that deliver to your address."), t("Pickup may be available.")],
    noStoresInSettings: [
      t("There aren't stores that match your settings."),
      t("Try a wider radius, all store types or any availability."),
    ],
    noCity: [t("We need more information."), t("Enter a city and state, or a postal code.")],
    unknown: [t("Oops!"), t("We couldn’t find that place. Check the spelling, or try a postal code.")],
  };
  return texts[problem];
}
