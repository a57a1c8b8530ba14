import type { Generated } from "kysely";
import type { Instant } from "../../core/model/time.ts";

export interface PrivacyTables {
  /** One row. It names keys and holds none. */
  encryption: {
    id: number;
    /** Of every key that a value may be sealed with, between spaces. */
    key_ids: string;
    /** The key with which all had been sealed when a start last finished that. */
    finished_with: string | null;
  };
  /** Each try, for the console. */
  backups: { made_at: Instant; file: string; bytes: number | null; error: string | null };
  /** Who opened an order's ID photo or medical card. */
  document_views: {
    id: Generated<number>;
    reservation_id: number;
    kind: string;
    staff_id: number | null;
    name: string | null;
    created_at: Instant;
  };
  /** It counts once a code has been entered. `last_step` keeps a code from working twice. */
  second_factors: { user_id: number; secret: string; last_step: number | null };
  /** A yes to marketing. One with no store is an account's, and takes its contact details from there. */
  consents: {
    id: Generated<number>;
    /** Lets its holder withdraw, and nothing else. */
    token: string;
    store_id: number | null;
    user_id: number | null;
    /** The order keeps the wording that was agreed to. */
    reservation_id: number | null;
    email: string | null;
    phone: string | null;
    first_name: string | null;
    last_name: string | null;
    /** What an account agreed to. Version 1 recorded neither that nor when. */
    wording: string | null;
    agreed_at: Instant | null;
    withdrawn_at: Instant | null;
  };
}
