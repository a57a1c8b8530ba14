import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { BrandPartner } from "../../../core/model/partner.ts";
import type { Product } from "../../../core/model/product.ts";
import type { Naming } from "../menu/lexicon.ts";
import { comparable, productKey } from "../menu/product-key.ts";

export interface BrandIdentity {
  id: string;
  name: string;
  description: string | null;
  logo_url: string | null;
}

/** A brand partner's id, spelling and aliases go over what menus say. */
export class MarketNaming implements Naming {
  readonly #partners = new Map<string, BrandIdentity>();
  readonly #known = new LRUCache<string, { brand: BrandIdentity | null }>({ max: 20_000 });

  constructor(partners: readonly BrandPartner[]) {
    for (const partner of partners) {
      const identity = { ...partner, id: `${partner.id}` };
      for (const name of [partner.name, ...partner.aliases]) this.#partners.set(comparable(name), identity);
    }
  }

  brandOf(spelling: string | null): BrandIdentity | null {
    if (!spelling) return null;
    const known = this.#known.get(spelling) ?? { brand: this.#identify(spelling) };
    this.#known.set(spelling, known);
    return known.brand;
  }

  keyOf(product: Product): string {
    return [this.brandOf(product.brand)?.id, productKey(product)].filter(Boolean).join("-");
  }

  #identify(name: string): BrandIdentity | null {
    const plain = comparable(name);
    if (!plain) return null;
    const id = `b${createHash("sha256").update(plain).digest("hex").slice(0, 8)}`;
    return this.#partners.get(plain) ?? { id, name, description: null, logo_url: null };
  }
}
