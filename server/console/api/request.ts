import {
  type AnswerOf,
  API_BASE,
  type Call,
  encoded,
  methodOf,
  pathOf,
  payloadOf,
  type RequestOf,
} from "../../../client/calls.ts";
import { ACCEPT_CONTRACT } from "../../../core/contract/version.ts";
import { failureOf } from "./failure.ts";
import { saveKeyHeader } from "./save-once.ts";
import { $token } from "./saved.ts";
import { $isStale } from "./updates.ts";

const TIMEOUT_MS = 30_000;
const UPLOAD_TIMEOUT_MS = 600_000;
const LONG_CALLS = /(\.csv|\/sales|\/shared_photos)$/;

/** Rejects only with an `ApiFailure`. With `anyVersion` the answer may be in a shape newer than its type. */
export async function api<C extends Call>(
  call: C,
  request: RequestOf<C>,
  { anyVersion = false } = {},
): Promise<AnswerOf<C>> {
  const payload = payloadOf(request);
  const token = $token.get();
  const unreachable = (): never => {
    throw failureOf({});
  };
  const response = await fetch(API_BASE + pathOf(call, request), {
    method: methodOf(call),
    ...encoded(payload, token, anyVersion ? {} : { Accept: ACCEPT_CONTRACT, ...saveKeyHeader(call) }),
    signal: AbortSignal.timeout(
      payload instanceof Blob || LONG_CALLS.test(call) ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS,
    ),
  }).catch(unreachable);

  // The deploy may have been rolled back.
  if (response.ok && !anyVersion) $isStale.set(false);
  if (response.status === 204) return undefined as AnswerOf<C>;
  const isFile = response.ok && !response.headers.get("Content-Type")?.includes("json");
  const answer = await (isFile ? response.blob() : response.json()).catch(unreachable);
  if (response.ok) return answer;
  const failure = failureOf(answer, response.status);
  if (failure.code === "unauthorized" && token === $token.get()) $token.set(null);
  if (failure.code === "stale_client") $isStale.set(true);
  throw failure;
}
