export type PartnerTables = Record<never, never>;
