import type { HonoRequest } from "hono";
import * as v from "valibot";
import type { Endpoint } from "../../core/contract/endpoint.ts";
import { ApiError } from "./api-error.ts";

export async function readRequest(endpoint: Endpoint, request: HonoRequest): Promise<object> {
  return {
    params: endpoint.params && parse(endpoint.params, request.param()),
    query: endpoint.query && parse(endpoint.query, queryOf(request)),
    body: endpoint.body && parse(endpoint.body, await bodyOf(request)),
  };
}

/** A key given once is a value and a repeated key a list. An empty value, as forms send, is left out. */
function queryOf(request: HonoRequest): Record<string, string | string[] | undefined> {
  const entries = Object.entries(request.queries()).map(([key, given]) => {
    const values = given.filter((value) => value !== "");
    return [key.replace(/\[\]$/, ""), values.length > 1 ? values : values[0]];
  });
  return Object.fromEntries(entries);
}

async function bodyOf(request: HonoRequest): Promise<unknown> {
  const text = await request.text();
  // Some clients and proxies cannot send a body with DELETE.
  if (text === "" && request.method === "DELETE") return queryOf(request);
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError("invalid_json", "The request body must be JSON.");
  }
}

function parse(schema: v.GenericSchema, input: unknown): unknown {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? "request";
  const problem = issue.input === undefined ? "Is required" : issue.message.slice(0, 300);
  throw new ApiError("invalid_request", `${field}: ${problem}`);
}
