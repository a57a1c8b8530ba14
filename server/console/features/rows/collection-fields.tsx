import type { ReactElement } from "react";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Button } from "../../ui/button.tsx";
import { OptionalTextField, type Options, SwitchField, TextField } from "../../ui/fields.tsx";
import { ChecksField, FieldGroup } from "../../ui/list-fields.tsx";
import { MoneyField, NumberField } from "../../ui/number-fields.tsx";
import { at, type Binding } from "../../ui/use-form.ts";
import { Disclosure } from "../common/disclosure.tsx";
import { SeveralOf } from "../common/several-of.tsx";
import { KIND_NAMES, LINEAGE_NAMES, optionsOf } from "../common/words.ts";
import { ChosenProducts } from "../products/chosen-products.tsx";
import type { StoreSettings } from "../store/store-form.ts";

export type CollectionRecord = StoreSettings["collections"][number];

export const NEW_COLLECTION: CollectionRecord = {
  title: "",
  description: null,
  has_row: true,
  product_ids: [],
  kinds: [],
  lineages: [],
  brands: [],
  effects: [],
  min_thc: null,
  max_price: null,
};

export function CollectionFields({
  onRemove,
  ...collection
}: Binding<CollectionRecord> & { onRemove: () => void }): ReactElement {
  const { title, has_row } = collection.value;
  const { data } = useQuery(
    "GET /stores/:id/menu_products",
    { params: { id: useShop().store.id }, query: { per_page: 1 } },
    { once: true },
  );
  const inUse = (facet: "brand" | "effects"): Options<string> =>
    data?.facets[facet].map(({ value }) => ({ value, label: value })) ?? [];
  return (
    <Disclosure
      title={title || "New collection"}
      note={has_row ? "Row and page" : "Page only"}
      startOpen={!title}
    >
      <div className="fields">
        <TextField label="Title" required {...at(collection, "title")} />
        <OptionalTextField label="Description" {...at(collection, "description")} />
      </div>
      <SwitchField label="Show as a row on the menu" {...at(collection, "has_row")} />
      <ChosenProducts {...at(collection, "product_ids")} />
      <FieldGroup
        label="Then every product that fits"
        hint="Leave all of these empty to show only the products above."
      >
        <div className="stack inset">
          <ChecksField label="Categories" options={optionsOf(KIND_NAMES)} {...at(collection, "kinds")} />
          <ChecksField
            label="Strain types"
            options={optionsOf(LINEAGE_NAMES)}
            {...at(collection, "lineages")}
          />
          <div className="fields">
            <SeveralOf label="Brands" options={inUse("brand")} {...at(collection, "brands")} />
            <SeveralOf label="Effects" options={inUse("effects")} {...at(collection, "effects")} />
            <NumberField label="THC of at least" unit="%" max={100} optional {...at(collection, "min_thc")} />
            <MoneyField label="Price up to" optional {...at(collection, "max_price")} />
          </div>
        </div>
      </FieldGroup>
      <div>
        <Button icon="trash" onClick={onRemove}>
          Remove collection
        </Button>
      </div>
    </Disclosure>
  );
}
