import type { Endpoint, HandlerRequest, HandlerResponse } from "../../core/contract/endpoint.ts";
import type { Services } from "../services.ts";

export interface Route {
  endpoint: Endpoint;
  handle: (request: never, services: Services) => Promise<unknown>;
}

/** Binds a handler to its endpoint, which gives it the types of its request and its answer. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (request: HandlerRequest<E>, services: Services) => Promise<HandlerResponse<E>>,
): Route {
  return { endpoint, handle };
}
