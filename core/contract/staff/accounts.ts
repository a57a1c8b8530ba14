import * as v from "valibot";
import { Label, Name } from "../../model/fields.ts";
import { endpoint } from "../endpoint.ts";
import { InstantOut } from "../wire.ts";
import { EmailAddress } from "./params.ts";
import { ROLES, STORE_ROLES } from "./roles.ts";

const NewPassword = v.pipe(Label, v.minLength(10, "Must be at least 10 characters"));

const Account = v.object({
  user: v.object({ id: v.number(), email: v.string(), name: v.string() }),
  has_second_factor: v.boolean(),
  is_server_owner: v.boolean(),
  stores: v.array(v.object({ id: v.number(), name: v.string(), role: v.picklist(STORE_ROLES) })),
  server: v.object({
    public_url: v.string(),
    demo: v.boolean(),
    mail: v.boolean(),
    sms: v.boolean(),
    /** For the server's owners: a peer whose X-Forwarded-For is not believed. */
    untrusted_proxy: v.optional(v.string()),
  }),
});

export type Account = v.InferOutput<typeof Account>;

const SignedIn = v.object({ token: v.string(), account: Account });

export const signIn = endpoint({
  method: "POST",
  path: "/staff/sign_in",
  access: "anyone",
  rateLimit: "staff_sign_in",
  body: v.object({
    email: EmailAddress,
    password: Label,
    /** From the authenticator app, once the answer has been `second_factor_required`. */
    code: v.optional(Label),
  }),
  response: SignedIn,
});

export const signOut = endpoint({
  method: "POST",
  path: "/staff/sign_out",
  access: "staff_account",
  rateLimit: "staff",
});

export const getAccount = endpoint({
  method: "GET",
  path: "/staff/account",
  access: "staff_account",
  response: v.object({ account: Account }),
});

export const renameAccount = endpoint({
  method: "PATCH",
  path: "/staff/account",
  access: "staff_account",
  rateLimit: "staff",
  body: v.object({ name: Name }),
  response: v.object({ account: Account }),
});

/** Signs every other device out. */
export const changePassword = endpoint({
  method: "POST",
  path: "/staff/account/password",
  access: "staff_account",
  rateLimit: "staff_sign_in",
  body: v.object({ current_password: Label, password: NewPassword }),
});

const secondFactor = { method: "POST", access: "staff_account", rateLimit: "staff_sign_in" } as const;

/** `uri` is for a QR code, and `secret` for typing into an authenticator app. */
export const beginSecondFactor = endpoint({
  ...secondFactor,
  path: "/staff/account/second_factor",
  body: v.object({ current_password: Label }),
  response: v.object({ secret: v.string(), uri: v.string() }),
});

/** Switches it on, and signs every other device out. */
export const confirmSecondFactor = endpoint({
  ...secondFactor,
  path: "/staff/account/second_factor/confirm",
  body: v.object({ code: Label }),
});

export const endSecondFactor = endpoint({
  ...secondFactor,
  path: "/staff/account/second_factor/remove",
  body: v.object({ current_password: Label, code: Label }),
});

/** The newest first. One with an `error` was not written. */
export const listBackups = endpoint({
  method: "GET",
  path: "/staff/backups",
  access: "server_owner",
  response: v.object({
    backups: v.array(
      v.object({
        made_at: InstantOut,
        file: v.string(),
        bytes: v.nullable(v.number()),
        error: v.nullable(v.string()),
      }),
    ),
    /** How many daily ones are kept. 0 where none are made. */
    kept: v.number(),
  }),
});

/** The answer is the same for any address. `mail` is false when this server sends none. */
export const requestPasswordReset = endpoint({
  method: "POST",
  path: "/staff/password_resets",
  access: "anyone",
  rateLimit: "staff_sign_in",
  emailLimit: 2,
  body: v.object({ email: EmailAddress }),
  response: v.object({ mail: v.boolean() }),
});

export const LINK_KINDS = ["setup", "invitation", "password", "demo"] as const;

/** Every link opens `/console/welcome#TOKEN`. This says which form that page shows. */
export const inspectLink = endpoint({
  method: "POST",
  path: "/staff/links/inspect",
  access: "anyone",
  rateLimit: "staff_sign_in",
  body: v.object({ token: Name }),
  response: v.object({
    link: v.object({
      kind: v.picklist(LINK_KINDS),
      email: v.nullable(v.string()),
      role: v.nullable(v.picklist(ROLES)),
      store_name: v.nullable(v.string()),
      /** The fields that redeeming it takes. */
      needs: v.array(v.picklist(["email", "name", "password", "current_password", "code"])),
    }),
  }),
});

const Redemption = v.object({
  token: Name,
  email: v.optional(EmailAddress),
  name: v.optional(Name),
  password: v.optional(NewPassword),
  current_password: v.optional(Label),
  code: v.optional(Label),
});

export type Redemption = v.InferOutput<typeof Redemption>;

export const redeemLink = endpoint({
  method: "POST",
  path: "/staff/links/redeem",
  access: "anyone",
  rateLimit: "staff_sign_in",
  body: Redemption,
  response: SignedIn,
});
