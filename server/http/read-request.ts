import type { Context, HonoRequest } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import type { Endpoint } from "../../core/contract/endpoint.ts";
import { ApiError } from "./api-error.ts";

const limitBody = bodyLimit({
  maxSize: 64 * 1024,
  onError: () => {
    throw new ApiError("body_too_large", "The request body must be at most 64 kB.");
  },
});

export async function readRequest(endpoint: Endpoint, c: Context): Promise<object> {
  return {
    params: endpoint.params && parse(endpoint.params, c.req.param()),
    query: endpoint.query && parse(endpoint.query, queryOf(c.req)),
    body: endpoint.body && parse(endpoint.body, await bodyOf(c)),
  };
}

/** A key given once is a value and a repeated key a list. An empty value, as forms send, is left out. */
function queryOf(request: HonoRequest): Record<string, string | string[] | undefined> {
  const lists = new Map<string, string[]>();
  for (const [given, values] of Object.entries(request.queries())) {
    const key = given.replace(/\[\]$/, "");
    lists.set(key, [...(lists.get(key) ?? []), ...values.filter((value) => value !== "")]);
  }
  return Object.fromEntries([...lists].map(([key, values]) => [key, values.length > 1 ? values : values[0]]));
}

async function bodyOf(c: Context): Promise<unknown> {
  try {
    await limitBody(c, async () => {});
    const text = await c.req.text();
    // Some clients and proxies cannot send a body with DELETE.
    return text === "" && c.req.method === "DELETE" ? queryOf(c.req) : JSON.parse(text);
  } catch (error) {
    // An upload that breaks off ends here too: it is the caller's failure, not ours.
    throw error instanceof ApiError ? error : new ApiError("invalid_json", "The request body must be JSON.");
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
