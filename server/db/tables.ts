import type { Generated, Kysely } from "kysely";
import type { Instant, ReservationStatus, ScheduledMode } from "../../core/model/fulfilment.ts";
import type { Cents } from "../../core/model/money.ts";
import type { Weight } from "../../core/model/weights.ts";
import type { AppMode } from "../../core/modes.ts";
import type { ImportTables } from "./import-tables.ts";
import type { PartnerTables } from "./partner-tables.ts";
import type { StaffTables } from "./staff-tables.ts";

/** A document that a model schema reads. What is searched, counted or locked has a column instead. */
type Json = string;

export interface Tables extends PartnerTables, StaffTables, ImportTables {
  stores: {
    id: number;
    settings: Json;
    /** Goes up whenever the store, a product or a special changes. */
    catalog_version: Generated<number>;
    /** Goes up whenever an order moves stock. */
    stock_version: Generated<number>;
  };
  products: {
    store_id: number;
    id: number;
    /** Finds the product again in a later file that has no ids. */
    import_key: string | null;
    details: Json;
  };
  offers: {
    store_id: number;
    product_id: number;
    weight: Weight;
    price: Cents;
    stock: number | null;
    max_cart_quantity: number | null;
    /** The store's `stock_version` when an order last moved this stock. */
    stock_version: Generated<number>;
  };
  specials: {
    store_id: number;
    id: number;
    /** A menu import keeps the specials that it found on product rows up to date, and no others. */
    source: "menu" | "staff";
    details: Json;
  };
  carts: {
    id: Generated<number>;
    uuid: string;
    store_id: number;
    status: "pending" | "reserved";
    reservation_mode: ScheduledMode;
    app_mode: AppMode;
    device_id: string | null;
    updated_at: Instant;
  };
  cart_lines: {
    id: Generated<number>;
    cart_id: number;
    product_id: number;
    weight: Weight;
    count: number;
  };
  reservations: {
    id: Generated<number>;
    uuid: string;
    cart_id: number;
    store_id: number;
    status: ReservationStatus;
    reservation_mode: ScheduledMode;
    slot_from: Instant;
    slot_to: Instant;
    first_name: string;
    last_name: string;
    email: string;
    phone: string;
    birth_date: string | null;
    payment_method: string;
    message: string | null;
    total: Cents;
    /** The receipt's totals as they were charged. */
    totals: Json;
    created_at: Instant;
  };
  reservation_lines: {
    id: Generated<number>;
    reservation_id: number;
    product_id: number;
    weight: Weight;
    count: number;
    total: Cents;
    /** The line as it was sold, so that a later menu cannot change a receipt. */
    details: Json;
  };
  rate_limits: {
    key: string;
    minute: number;
    hits: number;
  };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
