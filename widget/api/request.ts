import { atom, type WritableAtom } from "nanostores";
import type { ClientRequest, ClientResponse } from "../../core/contract/endpoint.ts";
import type { ErrorBody, ErrorCode } from "../../core/contract/errors.ts";
import type { Contract } from "../../core/contract/index.ts";
import { ACCEPT_CONTRACT } from "../../core/contract/version.ts";
import { $endedToken, $token } from "./token.ts";

export type Call = keyof Contract;
export type RequestOf<C extends Call> = ClientRequest<Contract[C]>;
export type AnswerOf<C extends Call> = ClientResponse<Contract[C]>;

export interface ApiAnswer {
  status: number;
  body: unknown;
}

interface RequestParts {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  file?: Blob;
}

const TIMEOUT_MS = 30_000;
const UPLOAD_TIMEOUT_MS = 120_000;

let apiOrigin = "";
const standingHeaders: Record<string, string> = { Accept: ACCEPT_CONTRACT };

/** The server has refused this page's version of the API. */
export const $isStale: WritableAtom<boolean> = atom(false);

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

/** A refusal by the server or, with the code `unreachable`, no usable answer at all. */
export class ApiFailure extends Error {
  readonly code: ErrorCode | "unreachable";
  readonly status: number;
  readonly validations: Record<string, string>;

  constructor({ status, body }: ApiAnswer) {
    const refusal = (body ?? {}) as Partial<ErrorBody>;
    super(refusal.error ?? "Api Request Failed");
    this.code = refusal.code ?? "unreachable";
    this.status = status;
    this.validations = refusal.validations ?? {};
  }

  /** The request may or may not have taken effect. */
  get isInconclusive(): boolean {
    return this.code === "unreachable" || this.status >= 500;
  }
}

/** The path and query of a call, under the API's base. */
export function pathOf<C extends Call>(call: C, request: RequestOf<C>): string {
  const { params = {}, query = {} } = request as RequestParts;
  const search = new URLSearchParams();
  for (const [key, given] of Object.entries(query)) {
    for (const value of [given ?? []].flat()) search.append(key, String(value));
  }
  const path = call
    .replace(/^\w+ /, "")
    .replace(/:(\w+)/g, (_, name) => encodeURIComponent(`${params[name]}`));
  return `${search}` ? `${path}?${search}` : path;
}

export function api<C extends Call>(call: C, request: RequestOf<C>): Promise<AnswerOf<C>> {
  const [method = "GET"] = call.split(" ");
  const { body, file } = request as RequestParts;
  return fetchApi(method, pathOf(call, request), file ?? body) as Promise<AnswerOf<C>>;
}

function encoded(body: unknown, token: string | null): RequestInit {
  const isJson = body !== undefined && !(body instanceof Blob);
  return {
    headers: {
      ...standingHeaders,
      ...(isJson && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isJson ? JSON.stringify(body) : (body ?? null),
  };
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
    const response = await fetch(serverUrl(`/api/v1${path}`), {
      method,
      signal: AbortSignal.timeout(body instanceof Blob || reads === "blob" ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
      ...encoded(body, token),
    });
    const { status, ok } = response;
    answer = { status, body: status === 204 ? undefined : await response[ok ? reads : "json"]() };
  } catch {
    throw new ApiFailure({ status: 0, body: null });
  }
  if (answer.status < 400) return answer.body;
  if (answer.status === 420) $isStale.set(true);
  const failure = new ApiFailure(answer);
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
