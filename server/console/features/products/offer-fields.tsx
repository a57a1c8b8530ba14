import type { ReactElement } from "react";
import { WEIGHTS } from "../../../../core/model/weights.ts";
import { SelectField } from "../../ui/fields.tsx";
import { ListField } from "../../ui/list-fields.tsx";
import { MoneyField, NumberField } from "../../ui/number-fields.tsx";
import { at } from "../../ui/use-form.ts";
import { WEIGHT_OPTIONS } from "../common/words.ts";
import { newOffer, type Offer, type ProductForm } from "./product.ts";

export function OfferFields({ form }: ProductForm): ReactElement {
  const taken = form.value.offers.map(({ weight }) => weight);
  const next = (): Offer => {
    const heavier = WEIGHTS.slice(WEIGHTS.indexOf(taken.at(-1) ?? "each") + 1);
    return newOffer([...heavier, ...WEIGHTS.slice(1)].find((it) => !taken.includes(it)) ?? "gram");
  };
  return (
    <ListField label="Prices" hideLabel noun="price" blank={next} {...form.field("offers")}>
      {(offer) => (
        <div className="offer">
          <SelectField label="Sold as" options={WEIGHT_OPTIONS} {...at(offer, "weight")} />
          <MoneyField label="Price" {...at(offer, "price")} />
          <NumberField label="In stock" placeholder="No count" optional step={1} {...at(offer, "stock")} />
        </div>
      )}
    </ListField>
  );
}
