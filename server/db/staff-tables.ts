import type { Generated } from "kysely";
import type { LINK_KINDS } from "../../core/contract/staff/accounts.ts";
import type { Role } from "../../core/contract/staff/roles.ts";
import type { Instant } from "../../core/model/time.ts";

/** `store_id` is null exactly when the role is `server_owner`. */
export interface Grant {
  role: Role;
  store_id: number | null;
}

export type LinkKind = (typeof LINK_KINDS)[number];

export type Channel = "order_event" | "mail" | "sms" | "webhook" | "till";

export interface StaffTables {
  /** What a call with an `Idempotency-Key` answered, for a day. */
  saved_answers: {
    key_hash: string;
    request_digest: string;
    /** Encrypted. Null until the call has ended. */
    answer: string | null;
    created_at: Instant;
  };
  staff_users: {
    id: Generated<number>;
    /** In lower case. */
    email: string;
    name: string;
    /** Null for the demo's owner, who signs in by link. */
    password_hash: string | null;
  };
  staff_roles: Grant & { user_id: number };
  staff_sessions: { token_hash: string; user_id: number; expires_at: Instant };
  staff_links: {
    id: Generated<number>;
    token_hash: string;
    kind: LinkKind;
    email: string | null;
    /** Given to whoever uses the link. */
    role: Role | null;
    store_id: number | null;
    /** The member who sent an invitation, which lapses if they lose their role. */
    invited_by: number | null;
    expires_at: Instant;
  };
  api_keys: Grant & {
    id: Generated<number>;
    token_hash: string;
    name: string;
    /** The key's last characters, to tell keys apart. */
    hint: string;
    /** The member who answers for it. Null for a key from version 1. */
    created_by: number | null;
    created_at: Instant;
    last_used_at: Instant | null;
  };
  /** A person whom a store takes no orders from. Any one mark matches. */
  blocks: {
    id: Generated<number>;
    store_id: number;
    name: string | null;
    email: string | null;
    phone: string | null;
    user_id: number | null;
    device_id: string | null;
    note: string | null;
    created_at: Instant;
  };
  webhooks: {
    id: Generated<number>;
    store_id: number;
    url: string;
    secret: string;
    events: string;
    /** When its receiver answered 410. */
    disabled_at: Instant | null;
  };
  notification_settings: { store_id: number; settings: string };
  outbox: {
    id: Generated<number>;
    /** The same on every attempt, so that a receiver can drop repeats. */
    uuid: string;
    channel: Channel;
    store_id: number | null;
    /** The shopper whose details it holds. */
    user_id: number | null;
    recipient: string;
    /** Names the receiver, so that one which hangs holds up only its own messages. */
    lane: Generated<string>;
    subject: string;
    payload: string;
    status: Generated<"pending" | "sent" | "failed">;
    attempts: Generated<number>;
    /** The next attempt. Claiming a message moves it on, so no other process takes it meanwhile. */
    due_at: Instant;
    last_error: string | null;
    created_at: Instant;
  };
  /** Public pictures, named by the SHA-256 of their bytes. */
  images: { digest: string; store_id: number; content_type: string; size: number; bytes: Buffer };
  /** Copies for shoppers' screens, which can be made again. `source` is the SHA-256 of the picture's address. */
  scaled_pictures: {
    source: string;
    width: number;
    store_id: number;
    size: number;
    made_at: Instant;
    bytes: Buffer;
  };
  /** Not a column of `images`, since SQLite would write the whole picture again to change it. */
  unused_images: { digest: string; since: Instant };
  /** The highest id given out, for tables whose records may also arrive with ids of their own. */
  id_counters: { name: string; last_id: number };
  /** The sales of a day or month, worked out from its orders. It holds while their `stamp` is the same. */
  sales_summaries: { store_id: number; start_at: Instant; end_at: Instant; stamp: string; summary: string };
  job_runs: { name: string; due_at: Instant };
}
