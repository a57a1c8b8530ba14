import * as v from "valibot";
import { unitOf } from "../../import/sheet/sizes.ts";
import type { GuardedFetch } from "../guarded-fetch.ts";
import { type CatalogRows, getJson, LooseNumber, LooseText, toRows } from "./catalog.ts";

const SOURCE = "Flowhub";
const BASE = "https://api.flowhub.co";

const Cannabinoid = v.object({ name: LooseText, lowerRange: LooseNumber, unitOfMeasure: LooseText });

const Inventory = v.object({
  data: v.array(
    v.object({
      ...v.entriesFromList(
        ["quantity", "productWeight", "priceInMinorUnits", "preTaxPriceInPennies"],
        LooseNumber,
      ),
      ...v.entriesFromList(
        ["sku", "variantId", "productName", "variantName", "productDescription"],
        LooseText,
      ),
      ...v.entriesFromList(["brand", "category", "type", "speciesName", "productPictureURL"], LooseText),
      ...v.entriesFromList(["inventoryUnitOfMeasure", "productUnitOfMeasure"], LooseText),
      cannabinoidInformation: v.fallback(v.array(Cannabinoid), []),
    }),
  ),
});

export async function flowhubCatalog(
  fetch: GuardedFetch,
  keys: { client_id: string; key: string; location_id: string },
): Promise<CatalogRows> {
  const url = `${BASE}/v0/locations/${encodeURIComponent(keys.location_id)}/inventory`;
  const headers = { clientId: keys.client_id, key: keys.key };
  const { data } = await getJson(fetch, { source: SOURCE, url, headers }, Inventory);

  const rows = data.map((item) => {
    const potency = (compound: string): string => {
      const found = item.cannabinoidInformation.find(
        ({ name }) => name.toLowerCase().replace("-", "") === compound,
      );
      return found ? `${found.lowerRange} ${found.unitOfMeasure}` : "";
    };
    const looseSize = unitOf(item.inventoryUnitOfMeasure) === "g" ? "1g" : "";
    return {
      SKU: item.sku || item.variantId,
      Name: item.productName,
      Variant: item.variantName,
      Brand: item.brand,
      Category: item.category,
      "Product type": item.type,
      Lineage: item.speciesName,
      Description: item.productDescription,
      Image: item.productPictureURL,
      // The bag adds tax itself.
      Price: (item.preTaxPriceInPennies || item.priceInMinorUnits) / 100,
      Size: item.productWeight ? `${item.productWeight} ${item.productUnitOfMeasure}` : looseSize,
      THC: potency("thc"),
      THCA: potency("thca"),
      CBD: potency("cbd"),
      Stock: item.quantity,
      "Stock unit": item.inventoryUnitOfMeasure,
    };
  });
  return toRows(SOURCE, rows);
}
