export const STORE_ROLES = ["staff", "owner"] as const;

export type StoreRole = (typeof STORE_ROLES)[number];

/** A store role comes with a store. A server owner has none, and owns them all. */
export const ROLES = [...STORE_ROLES, "server_owner"] as const;

export type Role = (typeof ROLES)[number];
