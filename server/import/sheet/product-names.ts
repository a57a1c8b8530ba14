import type { Kind } from "../../../core/model/kinds.ts";
import { findKind, findLineage } from "../menu/names.ts";
import { SOLD_BY_WEIGHT } from "../menu/read-details.ts";
import { spelling } from "../values/fields.ts";
import { withoutSizes } from "./sizes.ts";

const LONGEST_NAME = 300;
const SEPARATOR = /\s*\|\s*|\s+[-–—]\s+/;
/** Some tills cannot store "|", so staff type a capital I. */
const LETTER_AS_BAR = /\s[il]\s(?=.*\s[il]\s)|(?<=\s[il]\s.*)\s[il]\s/gi;
const LINEAGE_MARK = /\s?(-\s?(I|S|H|[IS]\/?H)|\((I|S|H|[IS]\/?H|indica|sativa|hybrid)\))$/i;

export function lineageMarkOf(name: string): string | undefined {
  const mark = LINEAGE_MARK.exec(name);
  return mark?.[2] ?? mark?.[3];
}

export function withoutLineageMark(name: string): string {
  return name.replace(LINEAGE_MARK, "");
}

/**
 * A till's name without the brand, kind and size that the menu shows beside it. What is left is the same for
 * every weight of a product, and is part of its stored key: a change here can duplicate products.
 */
export function plainName(name: string, brand: string, kind: Kind): string {
  if (name.length > LONGEST_NAME) return name;
  const isWeighed = SOLD_BY_WEIGHT.includes(kind);
  const hasDose = isWeighed || kind === "edible" || kind === "tincture" || kind === "topical";
  // "100mg THC 50mg CBD" is more than one size can say.
  const dropsSizes = hasDose && (isWeighed || !/mg.*mg|cb[dgn]\W*\d+\s?mg|mg\s?cb[dgn]/i.test(name));
  const isBrand = (text: string): boolean => spelling(text) !== "" && spelling(text) === spelling(brand);

  const parts = (hasDose ? withoutLineageMark(name) : name)
    .replace(LETTER_AS_BAR, " | ")
    .split(SEPARATOR)
    .map((part) => part.replace(/\sby\s(.+)$/i, (whole, maker) => (isBrand(maker) ? "" : whole)))
    .map((part) => (dropsSizes ? trimmed(withoutSizes(part, kind === "flower")) : part))
    .filter((part) => /[\p{L}\d]/u.test(part));
  const own = parts.filter((part) => !isBrand(part) && findKind(part) !== kind && !findLineage(part));
  return (own.length > 0 ? own : parts).join(" - ") || name;
}

function trimmed(text: string): string {
  return text
    .replace(/[([][\s,/x-]*[)\]]/g, " ")
    .replace(/\s+/g, " ")
    .replace(/^[\s,/:-]+|[\s,/:-]+$/g, "");
}
