import type { Kind, Lineage } from "../../../core/model/kinds.ts";
import type { ProductDetails } from "../../../core/model/product.ts";
import type { Weight } from "../../../core/model/weights.ts";
import type { StrainName } from "./strains.ts";

/** A product that is not made from one strain. */
export type Item = [name: string, lineage?: Lineage];

/** Products of one brand that differ only by strain, flavour or colour. */
export interface Line {
  brand: string;
  subtype: string;
  about: string;
  /** In dollars. */
  prices: Partial<Record<Weight, number>>;
  items: (StrainName | Item)[];
  /** Follows each item's name. */
  suffix?: string;
  /** How many times as strong as the strain's flower; 0 for plants and seeds, which have no lab test. */
  strength?: number;
  details?: Partial<ProductDetails>;
}

export type Lines = Partial<Record<Kind, Line[]>>;
