import type { Generated } from "kysely";
import type { CodeChannel } from "../../core/contract/accounts.ts";
import type { PhotoKind } from "../../core/contract/documents.ts";
import type { Instant } from "../../core/model/time.ts";

export interface AccountTables {
  users: {
    id: Generated<number>;
    /** The address that signs in, in lower case. Null where only an outside identity does. */
    login: string | null;
    password_hash: string | null;
    /** Where mail goes. The same as `login` when there is one. */
    email: string | null;
    email_verified_at: Instant | null;
    /** Ten digits. */
    phone: string | null;
    phone_verified_at: Instant | null;
    first_name: string | null;
    last_name: string | null;
    nickname: string | null;
    birth_date: string | null;
    promotions_opt_out: Generated<0 | 1>;
    /** A host site's own id for the shopper. Set exactly when that site owns the sign-in. */
    external_id: string | null;
    app_mode_at_registration: string | null;
    store_id_at_registration: number | null;
    last_mfa_at: Instant | null;
    disabled_at: Instant | null;
    search_text: Generated<string>;
    created_at: Instant;
  };
  user_sessions: { token_hash: string; user_id: number; expires_at: Instant; renewable_until: Instant };
  /** Who the shopper is to Google, Apple or a host site. */
  user_identities: { issuer: string; subject: string; user_id: number };
  /** Host sign-ins whose account was deleted, as a hash of the issuer and subject. */
  deleted_identities: { digest: string; deleted_at: Instant; expires_at: Instant };
  /** A segment's id means something only to its store. */
  user_segments: { user_id: number; store_id: number; segment_id: number };
  user_codes: {
    user_id: number;
    purpose: string;
    code_hash: string;
    channel: CodeChannel;
    contact: string;
    /** A number that the profile takes once the code is entered. */
    new_phone: string | null;
    attempts: number;
    sends: number;
    expires_at: Instant;
  };
  user_photos: { user_id: number; kind: PhotoKind; content_type: string; bytes: Buffer; expires_at: Instant };
  /** Public, under a random `key` that is new for each picture. */
  user_avatars: { user_id: number; key: string; content_type: string; bytes: Buffer };
  /** A digest of an account and a network address from which it has signed in. */
  sign_in_places: { digest: string; expires_at: Instant };
  password_resets: { token_hash: string; user_id: number; expires_at: Instant };
  /** One trip to a provider through the popup. */
  popup_sign_ins: {
    attempt_hash: string;
    provider: string;
    /** Null once the provider has answered. */
    state: string | null;
    nonce: string;
    verifier: string;
    /** These two are set by the provider's answer. */
    identity: string | null;
    code_hash: string | null;
    attempts: Generated<number>;
    expires_at: Instant;
  };
}
