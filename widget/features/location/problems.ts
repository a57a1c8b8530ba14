import type { LocationProblem } from "../../../core/model/shopping.ts";

const FULL_ADDRESS = "Write it like this: 12 Elm St, Denver, CO 80202.";

/** What went wrong, and what the shopper can do about it. */
export function problemText(problem: LocationProblem, operatorName: string): [string, string] {
  const texts: Record<LocationProblem, [string, string]> = {
    deliveryAddress: ["For deliveries, please add a full address.", FULL_ADDRESS],
    error: ["Something went wrong.", "We couldn’t look up that place. Please try again."],
    illegal: ["Cannabis is not yet legalized in your state.", "Traveling? Enter where you will be."],
    regulations: [
      "Unavailable in your area due to state regulations.",
      "A store’s own site may take orders.",
    ],
    noPickupStores: [`There aren't any stores on ${operatorName} in your area yet.`, "Try another place."],
    noDeliveryStores: ["There aren't stores that deliver to your address.", "Pickup may be available."],
    noStoresInSettings: [
      "There aren't stores that match your settings.",
      "Try a wider radius, all store types or any availability.",
    ],
    noCity: ["We need more information.", "Enter a city and state, or a postal code."],
    unknown: ["Oops!", "We couldn’t find that place. Check the spelling, or try a postal code."],
  };
  return texts[problem];
}
