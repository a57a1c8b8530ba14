import { atom, type WritableAtom } from "nanostores";
import {
  type AnswerOf,
  API_BASE,
  type Call,
  encoded,
  methodOf,
  pathOf,
  payloadOf,
  type RequestOf,
} from "../../client/calls.ts";
import { ApiFailure } from "../../client/failure.ts";
import type { ErrorBody } from "../../core/contract/errors.ts";
import { ACCEPT_CONTRACT } from "../../core/contract/version.ts";
import type { CustomerType } from "../../core/model/customer-type.ts";
import { catalogue, withQuery } from "../../core/words/catalogue.ts";
import { $endedToken, $token } from "./token.ts";

export interface ApiAnswer {
  status: number;
  body: unknown;
}

const TIMEOUT_MS = 30_000;
const UPLOAD_TIMEOUT_MS = 120_000;

let apiOrigin = "";
const standingHeaders: Record<string, string> = { Accept: ACCEPT_CONTRACT };

/** The server has refused this page's version of the API. */
export const $isStale: WritableAtom<boolean> = atom(false);

/** Whom the shopper says that they shop for. Null until they have said. */
export const $customerType: WritableAtom<CustomerType | null> = atom(null);

const SHOWS_MENU = /^\/(stores\/\d+\/(menu_|coll|spec|prod|rev|cart_t)|products|brand|users\/unrev)/;

function asSeenByShopper(path: string): string {
  if ($customerType.get() !== "medical" || !SHOWS_MENU.test(path)) return path;
  return withQuery(path, "customer_type=medical");
}

/** Sends a header with every later call. */
export function addHeader(name: string, value: string): void {
  standingHeaders[name] = value;
}

/** For a widget that runs on another origin than its server. */
export function setApiOrigin(origin: string): void {
  apiOrigin = origin;
}

/** An address on the widget's own server. */
export function serverUrl(path: string): string {
  return path.startsWith("/") ? apiOrigin + path : path;
}

export function failureOf({ status, body }: ApiAnswer): ApiFailure {
  return new ApiFailure({ error: "Api Request Failed", ...(body as Partial<ErrorBody> | null) }, status);
}

export function api<C extends Call>(call: C, request: RequestOf<C>): Promise<AnswerOf<C>> {
  return fetchApi(methodOf(call), pathOf(call, request), payloadOf(request)) as Promise<AnswerOf<C>>;
}

/** Rejects only with an `ApiFailure`. */
export async function fetchApi(
  method: string,
  path: string,
  body?: unknown,
  reads: "json" | "blob" = "json",
): Promise<unknown> {
  const token = $token.get();
  let answer: ApiAnswer;
  try {
    const response = await fetch(serverUrl(API_BASE + withQuery(asSeenByShopper(path), catalogue().query)), {
      method,
      signal: AbortSignal.timeout(body instanceof Blob || reads === "blob" ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
      ...encoded(body, token, standingHeaders),
    });
    const { status, ok } = response;
    answer = { status, body: status === 204 ? undefined : await response[ok ? reads : "json"]() };
  } catch {
    throw failureOf({ status: 0, body: null });
  }
  if (answer.status < 400) return answer.body;
  if (answer.status === 420) $isStale.set(true);
  const failure = failureOf(answer);
  if (!token || failure.code !== "unauthorized") throw failure;
  if ($token.get() === token) $token.set(null);
  $endedToken.set(token);
  // What is public can still be read, but nothing is changed as a guest that was meant as the shopper.
  if (method === "GET") return fetchApi(method, path, body, reads);
  throw failure;
}

export function fetchFile(path: string): Promise<Blob> {
  return fetchApi("GET", path, undefined, "blob") as Promise<Blob>;
}
