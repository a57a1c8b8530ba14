import type { Kind, Lineage } from "../../../core/model/kinds.ts";
import type { Offer } from "../../../core/model/product.ts";
import type { Change } from "../drafts.ts";
import type { UpdatedProduct } from "./update-details.ts";

/** One line of a preview. */
export interface ProductChange {
  id: number;
  change: Change | "hidden";
  name: string;
  brand: string | null;
  kind: Kind;
  category: Lineage | null;
  amount: string | null;
  percent_thc: number | null;
  dosage: number | null;
  medical_only?: boolean;
  translated_names?: string[];
  offers: (Pick<Offer, "weight" | "price" | "medical_price" | "stock" | "jar"> & { has_sale?: boolean })[];
  changed: string[];
  kept: string[];
}

const LISTED_OF_EACH_CHANGE = 100;

/** The first products of each sort of change, with those that are unchanged only because of an edit. */
export function listChanges(products: readonly UpdatedProduct[]): ProductChange[] {
  const changeOf = (product: UpdatedProduct): ProductChange["change"] =>
    product.hidden ? "hidden" : product.change;
  return (["hidden", "updated", "created", "unchanged"] as const).flatMap((change) =>
    products
      .filter(
        (product) => changeOf(product) === change && (change !== "unchanged" || product.kept.length > 0),
      )
      .slice(0, LISTED_OF_EACH_CHANGE)
      .map(
        ({
          id,
          details: { name, brand, kind, category, amount, percent_thc, dosage, medical_only, translations },
          offers,
          changed,
          kept,
        }) => ({
          id,
          change,
          name,
          brand,
          kind,
          category,
          amount,
          percent_thc,
          dosage,
          ...(medical_only && { medical_only }),
          ...(translations && {
            translated_names: Object.values(translations).flatMap((it) => it.name ?? []),
          }),
          offers: offers.map(({ weight, price, medical_price, stock, jar, sale }) => ({
            weight,
            price,
            medical_price,
            stock,
            jar,
            ...(sale && { has_sale: true }),
          })),
          changed,
          kept,
        }),
      ),
  );
}
