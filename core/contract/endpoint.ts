import type * as v from "valibot";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Who may call. `anyone` includes holders of a secret uuid, which the handler checks. */
export type Access = "anyone";

/** Calls a minute from one address. */
export const RATE_LIMITS = { cart: 600, checkout: 60, address: 120 } as const;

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
  params?: v.GenericSchema;
  query?: v.GenericSchema;
  body?: v.GenericSchema;
  /** Without one the call answers 204. */
  response?: v.GenericSchema;
}

export function endpoint<const E extends Endpoint>(definition: E): E {
  return definition;
}

type RequestPart = "params" | "query" | "body";

export type ClientRequest<E extends Endpoint> = {
  [Part in RequestPart & keyof E]: E[Part] extends v.GenericSchema ? v.InferInput<E[Part]> : never;
};

export type HandlerRequest<E extends Endpoint> = {
  [Part in RequestPart & keyof E]: E[Part] extends v.GenericSchema ? v.InferOutput<E[Part]> : never;
};

export type ClientResponse<E extends Endpoint> = E["response"] extends v.GenericSchema
  ? v.InferOutput<E["response"]>
  : undefined;

export type HandlerResponse<E extends Endpoint> = E["response"] extends v.GenericSchema
  ? v.InferInput<E["response"]>
  : undefined;
