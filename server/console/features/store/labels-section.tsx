import type { ReactElement } from "react";
import { COMPUTED_ROWS } from "../../../../core/rules/menu-rows.ts";
import { TextField } from "../../ui/fields.tsx";
import { Card } from "../../ui/page.tsx";
import type { Binding } from "../../ui/use-form.ts";
import { KIND_NAMES, LINEAGE_NAMES } from "../common/words.ts";
import type { StoreForm } from "./store-form.ts";

const CATEGORIES: Record<string, string> = {
  sale: "On sale",
  ...COMPUTED_ROWS,
  ...KIND_NAMES,
};
const MODES = { pickup: "In-store pickup", curbside: "Curbside pickup", delivery: "Delivery" };
const OTHER_WORDS = {
  specials: "Specials",
  specials_badge: "SALE",
  bundle: "BUNDLE",
  promo_code: "Promo code",
  medical_id: "Medical ID number",
  med_card_front: "Medical card, front",
  med_card_back: "Medical card, back",
};

type Labels = Binding<Record<string, string>>;

export function LabelsSection({ form: { field } }: StoreForm): ReactElement {
  return (
    <>
      <OwnWords title="Categories" labels={field("custom_product_type_labels")} usual={CATEGORIES} />
      <OwnWords
        title="Indica, sativa and hybrid"
        labels={field("custom_lineage_labels")}
        usual={LINEAGE_NAMES}
      />
      <OwnWords title="Types of order" labels={field("reservation_mode_labels")} usual={MODES} />
      <OwnWords
        title="Badges, the bag and checkout"
        labels={field("store_compliance_language_settings")}
        usual={OTHER_WORDS}
      />
    </>
  );
}

function OwnWords(props: { title: string; labels: Labels; usual: Record<string, string> }): ReactElement {
  return (
    <Card title={props.title}>
      <div className="own-words">
        {Object.entries(props.usual).map(([name, usual]) => (
          <OwnWord key={name} labels={props.labels} name={name} usual={usual} />
        ))}
      </div>
    </Card>
  );
}

function OwnWord(props: { labels: Labels; name: string; usual: string }): ReactElement {
  const { labels, name, usual } = props;
  const { [name]: own, ...others } = labels.value;
  return (
    <TextField
      label={`Instead of “${usual}”`}
      placeholder={usual}
      path={`${labels.path}.${name}`}
      value={own}
      onChange={(text) => labels.onChange(text ? { ...labels.value, [name]: text } : others)}
    />
  );
}
