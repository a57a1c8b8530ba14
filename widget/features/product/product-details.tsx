import type { ReactElement } from "react";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import { formatMoney } from "../../../core/model/money.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { formatMeasure, formatPercent } from "../../../core/words/formats.ts";
import { messages, t, translated } from "../../../core/words/t.ts";
import { serverUrl } from "../../api/request.ts";
import { Bar } from "../common/bar.tsx";
import { type Figure, Figures } from "../common/figures.tsx";
import { Price } from "../common/price.tsx";
import { percentText } from "./facts.tsx";
import { atWeight, type LabResult, labSheet, pricePerGram } from "./measures.ts";
import { weightLabel } from "./selection-form.tsx";

const MOST_TERPENES = 8;

const AROMAS = messages({
  bisabolol: "chamomile",
  caryophyllene: "pepper",
  eucalyptol: "mint",
  geraniol: "rose",
  humulene: "hops",
  limonene: "citrus",
  linalool: "lavender",
  myrcene: "earth",
  nerolidol: "bark",
  ocimene: "herbs",
  pinene: "pine",
  terpinolene: "apple",
});

function percent(value: number | null): string | null {
  return value ? percentText(value) : null;
}

function amountOf({ value, unit }: LabResult): string {
  const figure = Number(value.toFixed(3));
  return unit === "%" ? formatPercent(figure) : `${formatMeasure(figure)} ${unit}`;
}

export function ProductAbout({ product }: { product: MenuProduct }): ReactElement {
  return (
    <>
      {(product.description || product.store_notes) && (
        <section className="product-section">
          <h2>{t("About")}</h2>
          {product.description && <p className="prose">{product.description}</p>}
          {product.store_notes && product.store_notes !== product.description && (
            <p className="prose">{product.store_notes}</p>
          )}
        </section>
      )}
      <Tags title={t("Effects")} tags={product.effects} />
      <Tags title={t("Flavors")} tags={product.flavors} />
    </>
  );
}

export function ProductDetails({
  product,
  weight,
}: {
  product: MenuProduct;
  weight: Weight | undefined;
}): ReactElement {
  const lab = labSheet(product, weight);
  const batch = atWeight(product, weight);
  const hasOtherBatch = lab.weight && lab.weight !== weight;
  const specifications: Figure[] = [
    [t("Type"), translated(product.brand_subtype ?? product.root_subtype)],
    [t("Size"), product.available_weights.length === 1 && product.amount],
    [t("THC per package"), !!product.dosage && `${formatMeasure(product.dosage)} mg`],
    ["THC", percent(batch.percent_thc)],
    ["THCA", percent(batch.percent_thca)],
    ["CBD", percent(batch.percent_cbd)],
    ["CBDA", percent(batch.percent_cbda)],
    [t("Total cannabinoids"), percent(batch.percent_tac)],
    [t("Terpenes"), lab.terpenes.length === 0 && product.terpenes.join(", ")],
    [t("Ingredients"), product.ingredients.join(", ")],
    [t("Allergens"), product.allergens.join(", ")],
    [t("Batch"), product.batch],
  ];
  const isInLabResults = ([term]: Figure): boolean =>
    lab.others.some((it) => it.compound_name.toUpperCase() === term);
  return (
    <div className="product-figures">
      {product.available_weights.length > 1 && <WeightTable product={product} />}
      {lab.terpenes.length > 0 && <TerpeneChart terpenes={lab.terpenes.slice(0, MOST_TERPENES)} />}
      <Figures title={t("Details")} rows={specifications.filter((row) => !isInLabResults(row))} />
      <Figures
        title={
          lab.weight && hasOtherBatch
            ? t("Lab results ({weight})", { weight: weightLabel(product, lab.weight) })
            : t("Lab results")
        }
        rows={[...lab.others, ...lab.terpenes.slice(MOST_TERPENES)].map((it) => [
          it.compound_name,
          amountOf(it),
        ])}
      />
      {product.lab_result_urls.map((url, place, all) => (
        <a key={url} className="text-link" href={serverUrl(url)} target="_blank" rel="noreferrer">
          {t("Open lab report")} {all.length > 1 && place + 1}
        </a>
      ))}
    </div>
  );
}

function WeightTable({ product }: { product: MenuProduct }): ReactElement | null {
  const weights = product.available_weights;
  const price = (weight: Weight): ReactElement | null => {
    const list = product[`price_${weight}`];
    return list === undefined ? null : <Price list={list} now={product[`discounted_price_${weight}`]} />;
  };
  const perGram = (weight: Weight): string | null => {
    const dollars = pricePerGram(product, weight);
    return dollars === null ? null : formatMoney(dollars);
  };
  const readers: [name: string, read: (weight: Weight) => ReactElement | string | null][] = [
    [t("Price"), price],
    [t("Per gram"), perGram],
    ["THC", (weight) => percent(atWeight(product, weight).percent_thc)],
    ["CBD", (weight) => percent(atWeight(product, weight).percent_cbd)],
  ];
  const columns = readers.filter(([, read]) => weights.some(read));
  if (columns.length === 0) return null;
  return (
    <section className="product-section">
      <h2>{t("By weight")}</h2>
      <table className="weights">
        <thead>
          <tr>
            {[t("Weight"), ...columns.map(([name]) => name)].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weights.map((weight) => (
            <tr key={weight}>
              <th scope="row">{weightLabel(product, weight)}</th>
              {columns.map(([name, read]) => (
                <td key={name}>{read(weight) ?? "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function TerpeneChart({ terpenes }: { terpenes: LabResult[] }): ReactElement {
  const most = Math.max(...terpenes.map(({ value }) => value));
  return (
    <section className="product-section">
      <h2>{t("Terpenes")}</h2>
      <ul className="chart">
        {terpenes.map((terpene) => (
          <li key={terpene.compound_name}>
            <span>
              {terpene.compound_name}{" "}
              <small className="muted">
                {
                  Object.entries(AROMAS).find(([name]) =>
                    terpene.compound_name.toLowerCase().includes(name),
                  )?.[1]
                }
              </small>
            </span>{" "}
            <Bar share={terpene.value / most} /> <span>{amountOf(terpene)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Tags({ title, tags }: { title: string; tags: MenuProduct["effects"] }): ReactElement | null {
  if (tags.length === 0) return null;
  return (
    <section className="product-section">
      <h2>{title}</h2>
      <ul className="tags">
        {tags.map((tag) => (
          <li key={tag.id}>{translated(tag.title)}</li>
        ))}
      </ul>
    </section>
  );
}
