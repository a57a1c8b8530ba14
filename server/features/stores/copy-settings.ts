import type { Store } from "../../../core/model/store.ts";

/** What belongs to one address, one license, one menu or one account elsewhere. */
const OF_ONE_PLACE =
  /^(id|name|slug|description|photo|phone|email|address|city|state|zip|country_code|lat|long|license_number|rating|reviews_count|menu_url|ordering_paused.*|banner_message_settings|curbside_pickup_instructions|delivery_(zipcodes|geofences)|crm_integration|jane_pay_integration|prepayment_providers)$/;

/** What a state's law decides. */
const OF_ONE_STATE = /tax|^(cart_limit_policy|custom_warning|checkout_age_minimum|medical_age_minimum)$/;

/** What a new store in `state` takes over from another. */
export function copiedSettings(model: Store, state: string | null): Partial<Store> {
  const fields = Object.entries(model).filter(
    ([name]) => !OF_ONE_PLACE.test(name) && (state === model.state || !OF_ONE_STATE.test(name)),
  );
  // Product ids are each store's own.
  return {
    ...Object.fromEntries(fields),
    collections: model.collections.map((it) => ({ ...it, product_ids: [] })),
  };
}
