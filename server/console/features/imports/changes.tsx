import { type ReactElement, useState } from "react";
import { formatMoney } from "../../../../core/model/money.ts";
import { plural } from "../../ui/format.ts";
import { Card } from "../../ui/page.tsx";
import { Badge, type Tone } from "../../ui/states.tsx";
import { Pager, Table } from "../../ui/table.tsx";
import { dotted, KIND_NAMES, LINEAGE_NAMES, priceLine } from "../common/words.ts";
import type { MenuImport } from "./use-import.ts";

type Change = MenuImport["products"][number];

const PER_PAGE = 20;

const CHANGES: Record<Change["change"], [Tone, string]> = {
  created: ["good", "New"],
  updated: ["info", "Changed"],
  hidden: ["warning", "Leaves the menu"],
  unchanged: ["neutral", "Unchanged"],
};

const FIELD_WORDS: Record<string, string> = {
  kind: "category",
  category: "strain type",
  root_subtype: "subcategory",
  amount: "size",
  net_weight_grams: "weight",
  dosage: "THC",
  percent_thc: "THC",
  percent_cbd: "CBD",
  inventory_potencies: "potency",
  inventories: "flower equivalent",
  url_slug: "name",
  skus: "SKU",
  photos: "pictures",
  lab_result_urls: "lab reports",
  visible: "shown or hidden",
};

function fieldWords(fields: string[]): string {
  return [...new Set(fields.map((field) => FIELD_WORDS[field] ?? field.replaceAll("_", " ")))].join(", ");
}

export function Counts({ run: { counts } }: { run: MenuImport }): ReactElement | null {
  if (!counts) return null;
  const figures = {
    New: counts.created,
    Changed: counts.updated - counts.hidden,
    Unchanged: counts.unchanged,
    ...(counts.hidden > 0 && { Hidden: counts.hidden }),
    "Rows skipped": counts.skipped,
  };
  return (
    <dl className="import-counts">
      {Object.entries(figures).map(([name, count]) => (
        <div key={name}>
          <dt className="muted">{name}</dt>
          <dd>{count.toLocaleString("en-US")}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Changes({ run: { products, counts } }: { run: MenuImport }): ReactElement | null {
  const [wanted, setPage] = useState(1);
  if (!counts || products.length === 0) return null;
  const page = Math.min(wanted, Math.ceil(products.length / PER_PAGE));
  const total = counts.created + counts.updated;
  const description = total > products.length && `A sample of the ${plural(total, "product")} that change.`;
  return (
    <Card title="What will change" description={description}>
      <Table
        label="What will change"
        rows={products.slice((page - 1) * PER_PAGE, page * PER_PAGE)}
        rowKey={(product) => product.id}
        columns={[
          { header: "Product", cell: (product) => <Described {...product} /> },
          {
            header: "Price",
            cell: ({ offers }) =>
              offers.map((it) => (
                <div key={it.weight}>
                  {priceLine(it)} {it.has_sale && <Badge>Sale</Badge>}
                  {it.medical_price !== undefined && (
                    <span className="muted"> ({formatMoney(it.medical_price)} for patients)</span>
                  )}
                </div>
              )),
          },
          {
            header: "Stock",
            cell: ({ offers }) =>
              offers.map((it) => (
                <div key={it.weight}>
                  {it.jar === undefined ? (it.stock ?? "Not counted") : `${it.jar} g, shared`}
                </div>
              )),
          },
        ]}
      />
      <Pager page={page} perPage={PER_PAGE} total={products.length} onChange={setPage} />
    </Card>
  );
}

function Described(product: Change): ReactElement {
  const { name, brand, kind, category, amount, percent_thc, dosage, change, changed, kept } = product;
  const thc = percent_thc ? `${percent_thc}% THC` : dosage ? `${dosage} mg THC` : null;
  return (
    <div className="titled">
      <div>
        <span>
          <strong>{name}</strong> <Badge tone={CHANGES[change][0]}>{CHANGES[change][1]}</Badge>
        </span>
        {product.translated_names && <span>{dotted(...product.translated_names)}</span>}
        <span className="muted">
          {dotted(
            brand,
            KIND_NAMES[kind],
            category && LINEAGE_NAMES[category],
            amount,
            thc,
            product.medical_only && "Patients only",
          )}
        </span>
        {change === "updated" && <span className="muted">Changes: {fieldWords(changed)}</span>}
        {kept.length > 0 && <span className="muted">Your edit stays: {fieldWords(kept)}</span>}
      </div>
    </div>
  );
}
