export const STORE_SORTS = [
  "proximity",
  "popularity",
  "price",
  "productCount",
  "productCountForBrand",
] as const;

export type StoreSort = (typeof STORE_SORTS)[number];

export const STORE_TYPES = ["recreational", "medical", "all"] as const;
export const FULFILMENT_TYPES = ["pickup", "delivery"] as const;

/** In miles. `preferred` is where the dialog starts, and `searched` is for a call that names none. */
export const RADIUS = { min: 5, max: 100, step: 5, preferred: 20, searched: 35 } as const;

export const LOCATION_PROBLEMS = [
  "deliveryAddress",
  "error",
  "illegal",
  "regulations",
  "noPickupStores",
  "noDeliveryStores",
  "noStoresInSettings",
  "noCity",
  "unknown",
] as const;

export type LocationProblem = (typeof LOCATION_PROBLEMS)[number];
