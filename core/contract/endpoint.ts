import type * as v from "valibot";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Who may call. The server checks it before it reads the request. */
export type Access =
  /** Holders of a secret uuid too, which the handler checks. It is told which shopper calls, if one does. */
  | "anyone"
  /** A shopper who has signed in. */
  | "shopper"
  /** Any member of staff who has signed in, but no API key. */
  | "staff_account"
  /** Any member of staff or API key. */
  | "any_staff"
  /** Staff or an owner of the store that the path's `:store_id` names. */
  | "store_staff"
  | "store_owner"
  /** An owner of the whole server, who also counts as an owner of every store. */
  | "server_owner";

/** Calls a minute from one address. */
export const RATE_LIMITS = {
  cart: 600,
  checkout: 60,
  address: 120,
  promo: 20,
  upload: 30,
  message: 30,
  staff: 1200,
  sign_in: 20,
  /** Apart from shoppers', who may be on the shop's own Wi-Fi. */
  staff_sign_in: 20,
  account: 60,
  code: 20,
  sending: 20,
  report: 60,
  error_report: 20,
  visit: 120,
} as const;

/** A staff `POST` that is repeated with the same value takes effect once. */
export const IDEMPOTENCY_HEADER = "Idempotency-Key";

export const MAX_BODY_BYTES = 64 * 1024;

/**
 * One call of the API. Request schemas turn the wire into the model, and the response schema turns the
 * model back into the wire, dropping every field that it does not name.
 */
export interface Endpoint {
  method: Method;
  /** Under the API's base, with `:name` for a parameter. */
  path: string;
  access: Access;
  rateLimit?: keyof typeof RATE_LIMITS;
  /** Tries a minute for the `email` in the body, from all addresses together. */
  emailLimit?: number;
  /** A shopper's token that no longer works counts as none, instead of getting a 401. */
  forgivesEndedSession?: true;
  /** The answer's `token` is also sent as its `Authorization` header. */
  startsSession?: true;
  /** In place of 200. */
  status?: 201;
  params?: v.GenericSchema;
  query?: v.GenericSchema;
  body?: v.GenericSchema;
  /** In place of `body`: the request is the bytes of a file. */
  upload?: true;
  /** In place of `MAX_BODY_BYTES`. */
  maxBodyBytes?: number;
  /** Without this or `download` the call answers 204. */
  response?: v.GenericSchema;
  /** In place of `response`: the answer is a file. */
  download?: true;
}

export interface Download {
  /** A long text comes in parts. */
  content: Uint8Array | string | AsyncIterable<string>;
  contentType: string;
  /** Makes a browser save the file instead of showing it. Letters, digits, dots and dashes only. */
  filename?: string;
  /** Without one nothing may keep a copy. */
  cacheControl?: string;
}

export function endpoint<const E extends Endpoint>(definition: E): E {
  return definition;
}

type RequestPart = "params" | "query" | "body";

export type ClientRequest<E extends Endpoint> = {
  [Part in RequestPart & keyof E]: E[Part] extends v.GenericSchema ? v.InferInput<E[Part]> : never;
} & (E["upload"] extends true ? { file: Blob } : unknown);

export type HandlerRequest<E extends Endpoint> = {
  [Part in RequestPart & keyof E]: E[Part] extends v.GenericSchema ? v.InferOutput<E[Part]> : never;
} & (E["upload"] extends true ? { file: Uint8Array } : unknown);

export type ClientResponse<E extends Endpoint> = E["response"] extends v.GenericSchema
  ? v.InferOutput<E["response"]>
  : E["download"] extends true
    ? Blob
    : undefined;

export type HandlerResponse<E extends Endpoint> = E["response"] extends v.GenericSchema
  ? v.InferInput<E["response"]>
  : E["download"] extends true
    ? Download
    : // biome-ignore lint/suspicious/noConfusingVoidType: it is what an async handler resolves to
      void;
