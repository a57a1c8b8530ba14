import assert from "node:assert/strict";
import { once } from "node:events";
import { type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import autocannon from "autocannon";
import type { Server } from "./server.ts";

/** Shoppers who wait for an answer at the same time. */
export const CONNECTIONS = 32;

export const BROWSER_HEADERS = { "Accept-Encoding": "gzip, deflate, br" };

export interface Answer {
  headers: IncomingHttpHeaders;
  /** As they came, compressed. */
  bytes: Buffer;
  /** Until the last byte. */
  ms: number;
}

export interface Call {
  /** Makes it a POST. */
  body?: object | string | Buffer;
  method?: string;
  headers?: Record<string, string>;
}

let callers = 0;

/** Each call comes from another shopper as far as the rate limits can tell, which count it as any other. */
export function anotherShopper(): Record<string, string> {
  callers++;
  return { "X-Forwarded-For": `198.18.${(callers >> 8) % 256}.${callers % 256}` };
}

/** One request, which must succeed. */
export async function send(
  { origin }: Server,
  path: string,
  { body, headers, method }: Call = {},
): Promise<Answer> {
  const start = performance.now();
  const outgoing = request(origin + path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { ...BROWSER_HEADERS, ...anotherShopper(), ...headers },
  }).end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  const [response] = (await once(outgoing, "response")) as [IncomingMessage];
  const answer = { headers: response.headers, bytes: await buffer(response), ms: performance.now() - start };
  if (Number(response.statusCode) >= 300) assert.fail(`${path}: ${response.statusCode} ${textOf(answer)}`);
  return answer;
}

export function textOf({ headers, bytes }: Answer): string {
  const encoding = headers["content-encoding"];
  return String(encoding === "br" ? brotliDecompressSync(bytes) : encoding ? gunzipSync(bytes) : bytes);
}

export async function callApi<T>(server: Server, path: string, call?: Call): Promise<T> {
  return JSON.parse(textOf(await send(server, `/api/v1${path}`, call)));
}

export interface Rate {
  perSecond: number;
  /** The server's, for one request. It does not depend on how fast the load generator is. */
  cpuMs: number;
  bytes: number;
}

/** Loads a server for a `duration` or an `amount` of requests, all of which must succeed. */
export async function load(
  server: Server,
  path: string,
  options: Partial<autocannon.Options>,
): Promise<Rate> {
  const before = await server.usage();
  const start = performance.now();
  let [count, bytes, end] = [0, 0, start];
  const result = await new Promise<autocannon.Result>((resolve, reject) => {
    const settings = { url: server.origin + path, connections: CONNECTIONS, sampleInt: 100, timeout: 30 };
    autocannon({ ...settings, headers: BROWSER_HEADERS, ...options }, (error, result) =>
      error ? reject(error) : resolve(result),
    ).on("response", (_client, _status, size) => {
      count++;
      bytes += size;
      end = performance.now();
    });
  });
  assert(
    count > 0 && result.errors + result.non2xx === 0,
    `${path}: ${JSON.stringify(result.statusCodeStats)}`,
  );
  const { cpuMs } = await server.usage();
  return {
    perSecond: (1000 * count) / (end - start),
    cpuMs: (cpuMs - before.cpuMs) / count,
    bytes: bytes / count,
  };
}

/** The server's CPU time for one of `count` steps, in milliseconds. */
export async function cpuOfEach(
  server: Server,
  count: number,
  step: () => Promise<unknown>,
): Promise<number> {
  const before = await server.usage();
  for (let done = 0; done < count; done++) await step();
  return ((await server.usage()).cpuMs - before.cpuMs) / count;
}
