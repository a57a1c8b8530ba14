import * as v from "valibot";
import { APP_MODES } from "../app-modes.ts";
import { Label } from "../model/fields.ts";
import { endpoint } from "./endpoint.ts";
import { IdIn, InstantOut, notAList } from "./wire.ts";

const Text = v.nullable(v.string());

export const User = v.object({
  id: v.number(),
  authenticated: v.literal(true),
  email: Text,
  email_verified: v.boolean(),
  phone: Text,
  phone_verified: v.boolean(),
  first_name: Text,
  last_name: Text,
  nickname: Text,
  /** The address of their picture, which is shown on their reviews. */
  avatar: Text,
  birth_date: Text,
  promotions_opt_out: v.boolean(),
  has_password: v.boolean(),
  /** The host site's id for the shopper, when that site owns the sign-in. */
  external_id: Text,
  /** When they last entered a code. */
  last_mfa: v.nullable(InstantOut),
  user_segments: v.array(v.object({ id: v.number(), store_id: v.number() })),
  /** Whether the operator lists them as one. It grants nothing here. */
  support_manager: v.boolean(),
  /** The header's badge counts these. */
  reservations_in_progress: v.number(),
  cash_back_pending: v.boolean(),
});

export type User = v.InferOutput<typeof User>;

export const SignedIn = v.object({
  /** Also in the `Authorization` header. */
  token: v.string(),
  expires_at: InstantOut,
  user: User,
  new_registration: v.boolean(),
});

export type SignedIn = v.InferOutput<typeof SignedIn>;

/** Where a new shopper came from. Kept for reports, and for the store's list of its customers. */
export const Registration = v.object({
  app_mode_at_registration: v.nullish(v.picklist(APP_MODES)),
  store_id_at_registration: v.nullish(IdIn),
});

export type Registration = v.InferOutput<typeof Registration>;

// A wrong detail is reported with the form's own message, beside the others.
const Detail = v.nullish(Label);
const UserAnswer = v.object({ user: User });

export const whoami = endpoint({
  method: "GET",
  path: "/whoami",
  access: "anyone",
  forgivesEndedSession: true,
  response: v.object({
    user: v.nullable(User),
    user_segments: User.entries.user_segments,
  }),
});

export const register = endpoint({
  method: "POST",
  path: "/users",
  access: "anyone",
  rateLimit: "sign_in",
  forgivesEndedSession: true,
  startsSession: true,
  body: v.object({
    user: notAList(v.object({ email: Detail, phone: Detail, password: Detail, ...Registration.entries })),
    promotions_opt_out: v.optional(v.boolean(), true),
  }),
  response: SignedIn,
});

/** A field left out stays as it is, and a blank clears it. A new email or password takes `current_password`. */
const UserChanges = v.object({
  user: v.optional(
    notAList(
      v.object({
        email: Detail,
        phone: Detail,
        first_name: Detail,
        last_name: Detail,
        nickname: Detail,
        birth_date: Detail,
        password: Detail,
        current_password: Detail,
      }),
    ),
    () => ({}),
  ),
  promotions_opt_out: v.optional(v.boolean()),
  /** The shopper was asked in the name of the server's operator. */
  promotions_from_operator: v.optional(v.boolean()),
});

export type UserChanges = v.InferOutput<typeof UserChanges>;

const update = { path: "/users", access: "shopper", rateLimit: "account" } as const;

export const updateUser = endpoint({ ...update, method: "PATCH", body: UserChanges, response: UserAnswer });

export const putUser = endpoint({ ...update, method: "PUT", body: UserChanges, response: UserAnswer });

const ownAvatar = {
  path: "/users/avatar",
  access: "shopper",
  rateLimit: "upload",
  response: UserAnswer,
} as const;

export const saveAvatar = endpoint({ ...ownAvatar, method: "PUT", upload: true, maxBodyBytes: 500_000 });

export const deleteAvatar = endpoint({ ...ownAvatar, method: "DELETE" });

export const getAvatar = endpoint({
  method: "GET",
  path: "/avatars/:key",
  access: "anyone",
  params: v.object({ key: Label }),
  download: true,
});

export const exportUser = endpoint({
  method: "GET",
  path: "/users/export",
  access: "shopper",
  rateLimit: "account",
  download: true,
});

export const deleteUser = endpoint({
  method: "POST",
  path: "/users/deletion",
  access: "shopper",
  rateLimit: "account",
  body: v.object({ current_password: Detail }),
});

/** Says where a code went, without giving the contact away to someone looking on. */
export const CodeSent = v.object({
  channel: v.picklist(["sms", "email"]),
  /** The last four digits of a number, or an address with most of its name hidden. */
  sent_to: v.string(),
  digits: v.number(),
  /** Beside a text: whether asking again with the channel `email` would mail one instead. */
  can_email: v.optional(v.boolean()),
});

export type CodeSent = v.InferOutput<typeof CodeSent>;
export type CodeChannel = CodeSent["channel"];

export const sendPhoneCode = endpoint({
  method: "POST",
  path: "/users/multifactor_codes",
  access: "shopper",
  rateLimit: "code",
  status: 201,
  body: v.object({
    new_phone: Detail,
    store_id: v.nullish(IdIn),
    channel: v.optional(CodeSent.entries.channel),
  }),
  response: CodeSent,
});

export const verifyPhoneCode = endpoint({
  method: "POST",
  path: "/users/multifactor_codes/verify",
  access: "shopper",
  rateLimit: "code",
  body: v.object({ code: Label }),
  response: v.object({ success: v.literal(true), user: User }),
});
