import type { Endpoint, HandlerRequest, HandlerResponse } from "../../core/contract/endpoint.ts";
import type { Caller } from "../features/staff/access.ts";
import type { Services } from "../services.ts";

export interface Route {
  endpoint: Endpoint;
  handle: (request: never, services: Services) => Promise<unknown>;
}

type Identified<E extends Endpoint> = E["access"] extends "anyone" ? unknown : { caller: Caller };

/** Binds a handler to its endpoint, which gives it the types of its request and its answer. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (request: HandlerRequest<E> & Identified<E>, services: Services) => Promise<HandlerResponse<E>>,
): Route {
  return { endpoint, handle };
}
