import type { ReactElement } from "react";
import { MOST_COLLECTIONS } from "../../../../core/model/collection.ts";
import { COMPUTED_ROWS, collectionKeys, rowOrder } from "../../../../core/rules/menu-rows.ts";
import { Button } from "../../ui/button.tsx";
import { OptionalTextField, SwitchField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { ChecksField } from "../../ui/list-fields.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { at } from "../../ui/use-form.ts";
import { KIND_NAMES, optionsOf } from "../common/words.ts";
import { type StoreForm, useStoreForm } from "../store/store-form.ts";
import { CollectionFields, type CollectionRecord, NEW_COLLECTION } from "./collection-fields.tsx";
import "./rows.css";

const COMPUTED = optionsOf(COMPUTED_ROWS);

export function RowsScreen(): ReactElement {
  const form = useStoreForm({ done: "Saved" });
  return (
    <Page title="Menu rows" description="What the front of your menu shows, and in which order.">
      <Form form={form}>
        <Collections form={form} />
        <AutomaticRows form={form} />
        <RowOrder form={form} />
      </Form>
    </Page>
  );
}

function Collections({ form }: StoreForm): ReactElement {
  const list = form.field("collections");
  const replace = (index: number, collection: CollectionRecord): void => {
    // A new title is a new key, and the row must keep its place.
    const collections = list.value.with(index, collection);
    const [before, after] = [collectionKeys(list.value), collectionKeys(collections)];
    const ranking = form.value.custom_product_type_ranking.map((key) => after[before.indexOf(key)] ?? key);
    form.onChange({ ...form.value, collections, custom_product_type_ranking: ranking });
  };
  return (
    <Card
      title="Collections"
      description="Your own groups, such as staff picks or edibles under $20. Each gets a page, and a row if you like."
      actions={
        list.value.length < MOST_COLLECTIONS && (
          <Button icon="add" onClick={() => list.onChange([...list.value, NEW_COLLECTION])}>
            Add collection
          </Button>
        )
      }
    >
      {list.value.map((_, index) => (
        <CollectionFields
          // biome-ignore lint/suspicious/noArrayIndexKey: a collection has no identity but its place
          key={index}
          {...at(list, index)}
          onChange={(collection) => replace(index, collection)}
          onRemove={() => list.onChange(list.value.toSpliced(index, 1))}
        />
      ))}
    </Card>
  );
}

function AutomaticRows({ form }: StoreForm): ReactElement {
  const others = (keys: (keyof typeof COMPUTED_ROWS)[]): (keyof typeof COMPUTED_ROWS)[] =>
    COMPUTED.map(({ value }) => value).filter((key) => !keys.includes(key));
  const hidden = form.field("hidden_menu_rows");
  const stored = form.field("specials_row_configs");
  const specials = { ...stored, value: stored.value ?? { enabled: true, custom_display_name: null } };
  return (
    <Card title="Automatic rows">
      <ChecksField
        label="From your orders"
        hint="They appear once there is enough to fill them."
        options={COMPUTED}
        value={others(hidden.value)}
        onChange={(shown) => hidden.onChange(others(shown))}
      />
      <SwitchField label="Show today’s specials under the first row" {...at(specials, "enabled")} />
      {specials.value.enabled && (
        <OptionalTextField
          label="Title of that row"
          placeholder="Today’s specials"
          {...at(specials, "custom_display_name")}
        />
      )}
    </Card>
  );
}

function RowOrder({ form }: StoreForm): ReactElement {
  const { collections, custom_product_type_labels: labels, hidden_menu_rows } = form.value;
  const keys = collectionKeys(collections);
  const usual: Record<string, string> = { sale: "On sale", ...COMPUTED_ROWS, ...KIND_NAMES };
  const isOff = (key: string): boolean =>
    collections[keys.indexOf(key)]?.has_row === false || hidden_menu_rows.some((it) => it === key);
  const order = rowOrder(form.value).filter((key) => !isOff(key));

  const move = (from: number, to: number): void =>
    form
      .field("custom_product_type_ranking")
      .onChange(order.toSpliced(from, 1).toSpliced(to, 0, order[from] ?? ""));
  return (
    <Card
      title="Order"
      description="A row with nothing in stock is skipped. The category tabs follow this order too."
    >
      <ol className="row-order">
        {order.map((key, place) => {
          const name = collections[keys.indexOf(key)]?.title || labels[key] || usual[key] || "New collection";
          return (
            <li key={key}>
              <span className="grow">{name}</span>
              <span className="raise">
                <Button
                  look="quiet"
                  icon="left"
                  aria-label={`Move ${name} up`}
                  busy={place === 0}
                  onClick={() => move(place, place - 1)}
                />
              </span>
              <span className="lower">
                <Button
                  look="quiet"
                  icon="right"
                  aria-label={`Move ${name} down`}
                  busy={place === order.length - 1}
                  onClick={() => move(place, place + 1)}
                />
              </span>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
