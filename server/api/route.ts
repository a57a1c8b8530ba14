import type { Endpoint, HandlerRequest, HandlerResponse } from "../../core/contract/endpoint.ts";
import type { ApiAnswer } from "../../widget/app/server-entry.tsx";
import type { Shopper } from "../features/accounts/sessions.ts";
import type { KioskRow } from "../features/kiosk/devices.ts";
import type { Caller } from "../features/staff/access.ts";
import type { Services } from "../services.ts";

export interface Route {
  endpoint: Endpoint;
  handle: (request: never, services: Services) => Promise<unknown>;
}

/** What a handler knows of its caller, by the endpoint's access. */
interface Identified {
  anyone: {
    shopper: Shopper | null;
    kiosk: KioskRow | null;
    /** Null unless the call is rate-limited. */
    address: string | null;
    /** Makes another GET as a guest. */
    read: (path: string) => Promise<ApiAnswer>;
  };
  shopper: { shopper: Shopper; address: string | null };
  staff_account: { caller: Caller & { userId: number } };
  any_staff: { caller: Caller };
  store_staff: { caller: Caller };
  store_owner: { caller: Caller };
  server_owner: { caller: Caller };
}

/** Binds a handler to its endpoint, which gives it the types of its request and its answer. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (
    request: HandlerRequest<E> & Identified[E["access"]],
    services: Services,
  ) => Promise<HandlerResponse<E>>,
): Route {
  return { endpoint, handle };
}
