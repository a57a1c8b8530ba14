/** Product kinds, in the order a menu shows them unless the store ranks its own. */
export const KINDS = [
  "flower",
  "pre-roll",
  "vape",
  "edible",
  "extract",
  "tincture",
  "topical",
  "gear",
  "merch",
  "grow",
] as const;

export type Kind = (typeof KINDS)[number];

/** A product's `category` on the wire. */
export const LINEAGES = ["indica", "sativa", "hybrid", "cbd"] as const;

export type Lineage = (typeof LINEAGES)[number];

export function isKind(value: string): value is Kind {
  return (KINDS as readonly string[]).includes(value);
}

export function isLineage(value: string): value is Lineage {
  return (LINEAGES as readonly string[]).includes(value);
}
