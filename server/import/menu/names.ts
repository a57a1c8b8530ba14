import { KINDS, type Kind, LINEAGES, type Lineage } from "../../../core/model/kinds.ts";
import { WEIGHT_TIERS, WEIGHTS, type Weight } from "../../../core/model/weights.ts";
import { vocabulary } from "../values/fields.ts";

/** The model's kinds, lineages and weights, as shops spell them. */

const KIND_SYNONYMS: [string, Kind][] = [
  ["concentrate", "extract"],
  ["cartridge", "vape"],
  ["vaporizer", "vape"],
  ["accessory", "gear"],
  ["accessories", "gear"],
  ["merchandise", "merch"],
];

export const findKind = vocabulary(
  [...KINDS.map((kind): [string, Kind] => [kind, kind]), ...KIND_SYNONYMS].flatMap(([name, kind]) => [
    [name, kind] as const,
    [`${name}s`, kind] as const,
  ]),
);

export const findLineage = vocabulary(LINEAGES.map((lineage): [string, Lineage] => [lineage, lineage]));

const weightByName = vocabulary<Weight>([
  ...WEIGHTS.flatMap((weight) => [[weight, weight] as const, [WEIGHT_TIERS[weight].label, weight] as const]),
  ["eighth", "eighth_ounce"],
  ["quarter", "quarter_ounce"],
]);

export function findWeight(name: unknown): Weight | undefined {
  const grams = gramsIn(name);
  return grams === null ? weightByName(name) : WEIGHTS.find((it) => WEIGHT_TIERS[it].grams === grams);
}

/** The grams in a size such as "4.2g" or "300 mg"; null for any other text. */
export function gramsIn(size: unknown): number | null {
  const match = typeof size === "string" && /^(\d{0,6}\.?\d{1,6})\s?(mg|g|grams?)$/i.exec(size.trim());
  if (!match) return null;
  return Number(match[1]) / (match[2]?.toLowerCase() === "mg" ? 1000 : 1);
}
