import type { JsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { type Access, type Endpoint, MAX_BODY_BYTES, RATE_LIMITS } from "../../../core/contract/endpoint.ts";
import { requestSchema } from "./json-schema.ts";

type Security = Partial<Record<"shopper" | "kiosk" | "staffSession" | "apiKey", []>>[];

const STAFF: Security = [{ staffSession: [] }, { apiKey: [] }];

const CALLERS: Record<Access, { who: string; security: Security }> = {
  anyone: { who: "anyone", security: [{}, { shopper: [] }, { kiosk: [] }] },
  shopper: { who: "a signed-in shopper", security: [{ shopper: [] }] },
  staff_account: { who: "signed-in staff, but no API key", security: [{ staffSession: [] }] },
  any_staff: { who: "any staff", security: STAFF },
  store_staff: { who: "the store's staff and owners", security: STAFF },
  store_owner: { who: "the store's owners", security: STAFF },
  server_owner: { who: "the server's owners", security: STAFF },
};

export const json = (schema: JsonSchema): object => ({ "application/json": { schema } });

/** `answer` is the JSON Schema of the endpoint's response, if it has one. */
export function operation(name: string, endpoint: Endpoint, answer: JsonSchema | undefined): object {
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return {
    operationId: name,
    summary: words.charAt(0).toUpperCase() + words.slice(1),
    description: conditions(endpoint),
    tags: [tagOf(endpoint)],
    security: CALLERS[endpoint.access].security,
    parameters: [...parameters("path", endpoint.params), ...parameters("query", endpoint.query)],
    requestBody: requestBody(endpoint),
    responses: { ...success(endpoint, answer), ...refusals(endpoint) },
  };
}

function conditions({ access, rateLimit, body, upload, maxBodyBytes = MAX_BODY_BYTES }: Endpoint): string {
  return [
    `For ${CALLERS[access].who}.`,
    rateLimit && `One address may make ${RATE_LIMITS[rateLimit]} \`${rateLimit}\` calls a minute.`,
    (body || upload) && `The body may have ${maxBodyBytes / 1024} kB.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The path's first word, or for staff the first that says what the call is about. */
export function tagOf({ path }: Endpoint): string {
  const [, staff, word] = /^\/(staff\/)?(?:(?<=staff\/)stores\/:store_id\/)?(\w+)/.exec(path) ?? [];
  return `${staff ?? ""}${word}`;
}

function parameters(place: "path" | "query", part: v.GenericSchema | undefined): object[] {
  const { properties = {}, required = [] } = part ? requestSchema(part) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function requestBody({ body, upload }: Endpoint): object | undefined {
  if (upload) return { required: true, content: { "application/octet-stream": {} } };
  return body && { required: true, content: json(requestSchema(body)) };
}

function success({ status, download, startsSession }: Endpoint, answer: JsonSchema | undefined): object {
  if (download) return { 200: { description: "The file", content: { "*/*": {} } } };
  if (!answer) return { 204: { description: "Done" } };
  const headers = startsSession && {
    Authorization: { description: "`Bearer` and the answer's `token`", schema: { type: "string" } },
  };
  return { [status ?? 200]: { description: "Done", headers, content: json(answer) } };
}

/** Those that follow from the endpoint's declaration by their status, and its handler's own as `default`. */
function refusals({ access, params, query, body, upload, rateLimit }: Endpoint): object {
  const refer = (name: string): object => ({ $ref: `#/components/responses/${name}` });
  return {
    ...((params || query || body) && { 400: refer("InvalidRequest") }),
    ...(access !== "anyone" && { 401: refer("Unauthorized") }),
    ...(access !== "anyone" && access !== "shopper" && { 403: refer("Forbidden") }),
    ...((body || upload) && { 413: refer("TooLarge") }),
    ...(rateLimit && { 429: refer("RateLimited") }),
    default: refer("Refused"),
  };
}
