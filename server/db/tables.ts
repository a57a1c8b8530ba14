import type { Generated, Kysely, Selectable } from "kysely";
import type { AppMode } from "../../core/app-modes.ts";
import type { DocumentKind } from "../../core/contract/uploads.ts";
import type { CustomerType } from "../../core/model/customer-type.ts";
import type { ReservationMode, ReservationStatus } from "../../core/model/fulfilment.ts";
import type { Cents } from "../../core/model/money.ts";
import type { Instant } from "../../core/model/time.ts";
import type { Weight } from "../../core/model/weights.ts";
import type { WaitingReason } from "../../core/rules/hoarding.ts";
import type { AccountTables } from "./account-tables.ts";
import type { BankTables } from "./bank-tables.ts";
import type { HistoryTables } from "./history-tables.ts";
import type { ImportTables } from "./import-tables.ts";
import type { KioskTables } from "./kiosk-tables.ts";
import type { PartnerTables } from "./partner-tables.ts";
import type { PrivacyTables } from "./privacy-tables.ts";
import type { ReviewTables } from "./review-tables.ts";
import type { RewardTables } from "./reward-tables.ts";
import type { StaffTables } from "./staff-tables.ts";
import type { StockTables } from "./stock-tables.ts";
import type { TillTables } from "./till-tables.ts";
import type { VisitTables } from "./visit-tables.ts";

/** A document that a model schema reads. What is searched, counted or locked has a column instead. */
type Json = string;

export type Party = "shopper" | "staff";

export interface Tables
  extends AccountTables,
    BankTables,
    HistoryTables,
    KioskTables,
    RewardTables,
    PartnerTables,
    PrivacyTables,
    ReviewTables,
    StaffTables,
    StockTables,
    TillTables,
    VisitTables,
    ImportTables {
  stores: {
    id: number;
    settings: Json;
    /** Goes up whenever the store, a product or a special changes. */
    catalog_version: Generated<number>;
    /** Goes up whenever a count, a hold or a booking changes. */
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
    medical_price: Cents | null;
    max_cart_quantity: number | null;
  };
  specials: {
    store_id: number;
    id: number;
    /** A menu import keeps the specials that it found on product rows up to date, and no others. */
    source: "menu" | "staff";
    /** It is one special with those of other stores that have its id. */
    is_shared: Generated<0 | 1>;
    details: Json;
  };
  carts: {
    id: Generated<number>;
    uuid: string;
    store_id: number;
    status: "pending" | "reserved";
    reservation_mode: ReservationMode;
    app_mode: AppMode;
    /** Null until the shopper says. `customerTypeAt` gives the one that counts. */
    customer_type: CustomerType | null;
    /** By the shopper's own word. Some states sell visitors less. */
    non_resident: Generated<0 | 1>;
    device_id: string | null;
    /** The kiosk that it was started at. Only such a cart has the mode `kiosk`. */
    kiosk_id: number | null;
    /** Null for a guest. */
    user_id: number | null;
    /** As the server's geocoder placed it. */
    delivery_address: Json | null;
    promo_code: string | null;
    /** Counts only while the shopper qualifies. */
    group_special_id: number | null;
    tip: Generated<Cents>;
    /** Of the subtotal after specials. It stands in for `tip`, and follows the bag. */
    tip_percent: number | null;
    payment_method: string | null;
    /** The savings that the shopper last saw, to notice when a special changes under the bag. */
    seen_savings: Json | null;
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
    reservation_mode: ReservationMode;
    slot_from: Instant;
    slot_to: Instant;
    slot_all_day: Generated<0 | 1>;
    first_name: string;
    last_name: string;
    email: string;
    phone: string;
    birth_date: string | null;
    /** Null for a guest. */
    user_id: number | null;
    app_mode: AppMode;
    delivery_address: Json | null;
    external_id: string | null;
    /** The client's own secret, with which it finds an order whose answer was lost. */
    checkout_key: string | null;
    /** The white-label site that the shopper says they ordered on. */
    partner_config_id: number | null;
    customer_type: Generated<CustomerType>;
    mmj_id_number: string | null;
    /** The agreements that the shopper accepted, in the words that they saw. */
    agreements: Json;
    attribution: Json;
    /** What staff should check by hand, as `{code, message}`. */
    staff_flags: Json;
    non_resident: Generated<0 | 1>;
    /** The limits that keep it from being made ready. No shopper may see this, or that it changed. */
    limit_hold: Json | null;
    limit_overrides: Json | null;
    payment_method: string;
    message: string | null;
    total: Cents;
    /** What an edit added to a prepaid order beyond its hold, to be paid at hand-over. */
    balance_due: Generated<Cents>;
    /** The receipt's totals as they were charged. */
    totals: Json;
    /** Why staff cancelled or rejected it. The shopper sees this. */
    status_reason: string | null;
    /** Only a completed order is refunded, and it stays completed. */
    refunded_at: Instant | null;
    arrived_at: Instant | null;
    /** How to find a curbside shopper: their car or parking space. */
    vehicle: string | null;
    /** Why it waits for staff, holding no stock or slot. Only accepting it clears this. */
    waiting_reason: WaitingReason | null;
    /** Stands for the caller's network address, until staff take the order on or it ends. */
    address_hash: string | null;
    /** Off for an order from before an upgrade or a restore, which may have been dealt with unrecorded. */
    expires: Generated<0 | 1>;
    search_text: Generated<string>;
    /** It has lost its personal details to the store's time limit. */
    forgotten: Generated<0 | 1>;
    language: string | null;
    /** Goes up with every change that a receipt shows. */
    revision: Generated<number>;
    created_at: Instant;
    updated_at: Instant;
  };
  /** The specials that an order used. A use counts against a code until the order is released. */
  reservation_specials: {
    reservation_id: number;
    store_id: number;
    special_id: number;
    title: string;
    amount: Cents;
  };
  reservation_messages: {
    id: Generated<number>;
    reservation_id: number;
    sender: Party;
    body: string;
    created_at: Instant;
    /** When the other side read it. */
    read_at: Instant | null;
  };
  uploads: {
    uuid: string;
    cart_id: number;
    kind: DocumentKind;
    content_type: string;
    bytes: Buffer;
    /** Set at checkout. Staff see a document only from then on. */
    reservation_id: number | null;
    /** Stands for the network address that sent it. */
    uploader: string | null;
    expires_at: Instant;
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
  /** At most one row. */
  operator_settings: { id: number; settings: Json };
  rate_limits: {
    key: string;
    minute: number;
    hits: number;
  };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

export type CartRow = Selectable<Tables["carts"]>;
