import type { ClientRequest, ClientResponse } from "../../../core/contract/endpoint.ts";
import type { Contract } from "../../../core/contract/index.ts";
import { ACCEPT_CONTRACT } from "../../../core/contract/version.ts";
import { ApiFailure } from "./failure.ts";
import { $token } from "./saved.ts";
import { $isStale } from "./updates.ts";

export type Call = keyof Contract;
export type RequestOf<C extends Call> = ClientRequest<Contract[C]>;
export type AnswerOf<C extends Call> = ClientResponse<Contract[C]>;

interface RequestParts {
  params?: Record<string, string | number>;
  query?: Record<string, unknown>;
  body?: unknown;
  file?: Blob;
}

const TIMEOUT_MS = 30_000;
const UPLOAD_TIMEOUT_MS = 600_000;

export function addressOf<C extends Call>(call: C, request: RequestOf<C>): string {
  const { params = {}, query = {} } = request as RequestParts;
  const pairs = Object.entries(query).flatMap(([key, given]) =>
    [given ?? []].flat().map((value) => [key, String(value)]),
  );
  const path = call
    .slice(call.indexOf("/"))
    .replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name] ?? ""));
  return `/api/v1${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ""}`;
}

/** Rejects only with an `ApiFailure`. With `anyVersion` the answer may be in a shape newer than its type. */
export async function api<C extends Call>(
  call: C,
  request: RequestOf<C>,
  { anyVersion = false } = {},
): Promise<AnswerOf<C>> {
  const { body, file } = request as RequestParts;
  const token = $token.get();
  const unreachable = (): never => {
    throw new ApiFailure();
  };
  const response = await fetch(addressOf(call, request), {
    method: call.slice(0, call.indexOf(" ")),
    headers: {
      ...(!anyVersion && { Accept: ACCEPT_CONTRACT }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body !== undefined && { "Content-Type": "application/json" }),
    },
    body: file ?? JSON.stringify(body),
    signal: AbortSignal.timeout(file ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
  }).catch(unreachable);

  // The deploy may have been rolled back.
  if (response.ok && !anyVersion) $isStale.set(false);
  if (response.status === 204) return undefined as AnswerOf<C>;
  const isFile = response.ok && !response.headers.get("Content-Type")?.includes("json");
  const answer = await (isFile ? response.blob() : response.json()).catch(unreachable);
  if (response.ok) return answer;
  const failure = new ApiFailure(answer);
  if (failure.code === "unauthorized" && token === $token.get()) $token.set(null);
  if (failure.code === "stale_client") $isStale.set(true);
  throw failure;
}
