import * as v from "valibot";
import type { GuardedFetch } from "../guarded-fetch.ts";

/** A till's catalogue as spreadsheet rows, headers first, so that it is read as any export is. */
export type CatalogRows = string[][];

/** Its message is fit to show staff. */
export class SourceFailure extends Error {}

export const FETCH_TIMEOUT_MS = 60_000;
const MAX_ANSWER_BYTES = 30_000_000;

/** One odd value costs its cell, not the catalogue. */
export const LooseText = v.fallback(
  v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String)),
  "",
);
export const LooseNumber = v.fallback(v.number(), 0);

export function checkStatus({ ok, status }: Response, source: string): void {
  if (ok) return;
  const cause =
    status === 401 || status === 403
      ? "refused access. Check the keys or the sharing settings"
      : status === 429
        ? "asked for fewer calls. The next sync will try again"
        : `answered with status ${status}`;
  throw new SourceFailure(`${source} ${cause}.`);
}

export async function getJson<S extends v.GenericSchema>(
  fetch: GuardedFetch,
  { source, url, headers }: { source: string; url: string; headers: Record<string, string> },
  schema: S,
): Promise<v.InferOutput<S>> {
  const response = await fetch(url, {
    headers: { Accept: "application/json", ...headers },
    timeoutMs: FETCH_TIMEOUT_MS,
    maxBytes: MAX_ANSWER_BYTES,
  });
  checkStatus(response, source);
  const answer = v.safeParse(schema, await response.json().catch(() => undefined));
  if (answer.success) return answer.output;
  throw new SourceFailure(`${source} gave an answer that is not a catalogue.`);
}

/** A till that reports no stock at all is far more often failing than empty. */
export function toRows(
  source: string,
  products: readonly (Record<string, string | number> & { Stock: number })[],
): CatalogRows {
  const [first] = products;
  if (!first || !products.some((product) => product.Stock > 0)) {
    throw new SourceFailure(`${source} listed nothing in stock, so the menu was left as it is.`);
  }
  return [Object.keys(first), ...products.map((product) => Object.values(product).map(String))];
}
