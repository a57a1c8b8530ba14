import { ok } from "./api-client.ts";
import { hours } from "./builders.ts";

/** Settings for a store that offers every mode, and delivers to 80202 for $5 from $20, free from $50. */
export const ALL_MODES = {
  curbside_pickup_setting: "allowed",
  curbside_hours: hours("09:00", "21:00"),
  delivery: true,
  delivery_hours: hours("09:00", "21:00"),
  delivery_zipcodes: [{ zipcode: "80202", fee: 500, min_amount: 2000 }],
  free_delivery_configs: [{ cart_minimum: 5000 }],
  tip_settings: [{ enabled_for: "delivery" }],
};

export const HOME = { street: "1 Main St", city: "Denver", state_code: "CO", zipcode: "80202" };

/** A bag of two of product 1, with these choices made. */
export async function bagWith(shop, choices) {
  return ok(await shop.choose(await shop.fillBag({ product_id: 1, count: 2 }), choices)).cart;
}

export const deliveryBag = (shop, choices) =>
  bagWith(shop, { reservation_mode: "delivery", delivery_address: HOME, ...choices });
