import { expect, test } from "vitest";
import { findStore } from "../../../server/features/stores/queries.ts";
import { storeWarnings } from "../../../server/import/store/store-warnings.ts";
import { importedShop, read, refusalOf, STORE_ID, storeFile } from "./support.ts";

const storeWith = (changes) => read(storeFile(changes)).store;
const RING = [
  [-123, 44],
  [-122, 44],
  [-122, 45],
];
const CORNERS = RING.map(([lng, lat]) => ({ lng, lat }));
const zone = (geometry) => ({ delivery_geofences: [{ geometry, properties: { name: "East", fee: "$4" } }] });
const rule = (changes) => ({
  cart_limit_policy: { cart_limit_rules: [{ limit_value: 1, limit_unit: "g", ...changes }] },
});

test.each([
  [
    { delivery_zipcodes: "97301, 97302" },
    { delivery_zipcodes: [{ zipcode: "97301" }, { zipcode: "97302" }] },
  ],
  [{ state: "ON", delivery_zipcodes: ["m5v"] }, { delivery_zipcodes: [{ zipcode: "m5v" }] }],
  [{ delivery_strategy: "Zip code" }, { delivery_config_strategy: { delivery_strategy: "zipcode" } }],
  [
    zone({ type: "Polygon", coordinates: [RING] }),
    { delivery_geofences: [{ name: "East", fee: 400, polygon: CORNERS }] },
  ],
  [
    zone({ type: "MultiPolygon", coordinates: [[RING], [RING]] }),
    { delivery_geofences: [{ fee: 400 }, { fee: 400 }] },
  ],
  [
    { delivery_geofences: [{ polygon: RING.map(([long, latitude]) => ({ long, latitude })) }] },
    { delivery_geofences: [{ polygon: CORNERS }] },
  ],
  [
    { free_delivery_configs: [{ cart_minimum: "75.0" }] },
    { free_delivery_configs: [{ cart_minimum: 7500 }] },
  ],
  [
    { id_required: true, pickup_id_required: "no" },
    { pickup_id_required: false, delivery_id_required: true },
  ],
  [
    { custom_payment_options: ["Debit"], curbside_payment_options: [] },
    { curbside_payment_options: ["Debit"] },
  ],
  [
    { require_checkout_agreement: true, checkout_agreement_copy: "I am 21" },
    { checkout_agreement_versions: [{ id: 1, label: "I am 21", consent_requirement: "required" }] },
  ],
  [
    { require_checkout_agreement: false, checkout_agreement_copy: "I am 21" },
    { checkout_agreement_versions: [] },
  ],
  [
    {
      cart_limit_policy: null,
      cart_limit_settings: { flower_limit_grams: "28", dosage_limit_milligrams: 800 },
    },
    {
      cart_limit_policy: {
        cart_limit_rules: [
          { limit_value: 28, limit_unit: "g" },
          { limit_value: 800, limit_unit: "mg" },
        ],
      },
    },
  ],
  [
    { cart_limit_policy: null, cart_limit_settings: { enabled: false, flower_limit_grams: 28 } },
    { cart_limit_policy: null },
  ],
  [
    { theme: { theme_color: "#123456", buttonBorderRadius: 4 } },
    { theme: { themeColor: "#123456", buttonBorderRadius: 4 } },
  ],
])("a record with %j gives %j", (changes, expected) => {
  expect(storeWith(changes)).toMatchObject(expected);
});

test("another system's keys and bookkeeping are not stored", () => {
  const store = storeWith({
    crm_integration: { crm_provider: "stamps", api_key: "secret" },
    store_compliance_language_settings: { id: 7, store_id: 41, specials: "Offers", bundle: null },
  });
  expect(store.crm_integration).toEqual({ crm_provider: "stamps" });
  expect(store.store_compliance_language_settings).toEqual({ specials: "Offers" });
});

test.each([
  [{ delivery_zipcodes: ["9730"] }, 'delivery_zipcodes[0] must be a five-digit zip code, but is "9730"'],
  [{ delivery_geofences: [{ polygon: RING.slice(1) }] }, "polygon must have at least 3 corners"],
  [{ delivery_geofences: [{ polygon: RING.map((it) => it.toReversed()) }] }, "lat must be at least -90"],
  [zone({ type: "Point", coordinates: [1, 2] }), 'must be a Polygon or a MultiPolygon, but has "Point"'],
  [zone({ type: "Polygon", coordinates: [RING, RING] }), "must not have holes"],
  [rule({}), "must list its product_types"],
  [rule({ rule_type: "equivalency", limit_unit: "ml" }), "its unit must be g or oz"],
  [{ checkout_agreement_versions: [{ id: 2, label: "A" }, { label: "B" }] }, "an id of their own"],
])("a record with %j is refused: %s", (changes, cause) => {
  expect(refusalOf(storeFile(changes)).message).toContain(cause);
});

test.each([
  [{ delivery_zipcodes: [] }, "delivery_zipcodes is empty"],
  [{ delivery_strategy: "geofence" }, "delivery_geofences is empty"],
  [{ delivery_strategy: "radius", delivery_radius: 5, lat: null }, "needs delivery_radius, lat and long"],
  [{ ordering_paused: true }, "paused"],
])("a store with %j is warned: %s", (changes, warning) => {
  expect(storeWarnings(storeWith(changes))).toEqual([expect.stringContaining(warning)]);
});

test("a pause outlasts an import that does not mention it", async () => {
  const shop = await importedShop();
  const pausedAfter = async (changes) => {
    await shop.importFile(storeFile(changes));
    return (await findStore(shop.db, STORE_ID)).ordering_paused;
  };
  expect(await pausedAfter({ ordering_paused: true })).toBe(true);
  expect(await pausedAfter({})).toBe(true);
  expect(await pausedAfter({ ordering_paused: false })).toBe(false);
});
