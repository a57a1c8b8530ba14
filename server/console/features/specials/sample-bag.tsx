import { type ReactElement, useState } from "react";
import { Temporal } from "temporal-polyfill";
import type { StaffProduct } from "../../../../core/contract/staff/products.ts";
import { SCHEDULED_MODES, type ScheduledMode } from "../../../../core/model/fulfilment.ts";
import { formatMoney } from "../../../../core/model/money.ts";
import type { Weight } from "../../../../core/model/weights.ts";
import { useShop } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { SelectField, SwitchField, TextField } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { Notice } from "../../ui/states.tsx";
import { at, type Binding } from "../../ui/use-form.ts";
import { Disclosure } from "../common/disclosure.tsx";
import { MODE_NAMES, priceLine } from "../common/words.ts";
import { ProductPicker } from "../products/product-picker.tsx";
import type { Draft } from "./draft.ts";
import { type Preview, usePreview } from "./use-preview.ts";

interface Line {
  product: StaffProduct;
  weight: Weight;
  count: number;
}

const MODES = SCHEDULED_MODES.map((value) => ({ value, label: MODE_NAMES[value] }));
const MOST_OF_ONE = 100;

export function SampleBag({ draft }: { draft: Draft }): ReactElement {
  const zone = useShop().store.time_zone_identifier;
  const [lines, setLines] = useState<Line[]>([]);
  const [mode, setMode] = useState<ScheduledMode>("pickup");
  const [time, setTime] = useState("");
  const [withOthers, setWithOthers] = useState(true);
  const { preview, problem } = usePreview({
    special: { ...draft, title: draft.title || "This special" },
    lines: lines.map(({ product, weight, count }) => ({
      product_id: product.id,
      price_id: weight,
      count: Math.min(MOST_OF_ONE, Math.max(1, Math.round(count))),
    })),
    reservation_mode: mode,
    at: /^\d{4}-/.test(time)
      ? Temporal.PlainDateTime.from(time).toZonedDateTime(zone).toInstant().toString()
      : undefined,
    with_other_specials: withOthers,
  });
  const add = (product: StaffProduct): void => {
    const isInBag = (weight: Weight): boolean =>
      lines.some((it) => it.product.id === product.id && it.weight === weight);
    const offer = product.offers.find(({ weight }) => !isInBag(weight));
    if (offer) setLines([...lines, { product, weight: offer.weight, count: 1 }]);
    else setLines(lines.map((it) => (it.product.id === product.id ? { ...it, count: it.count + 1 } : it)));
  };
  return (
    <Card
      title="Try it on a sample bag"
      description="As a shopper who has the code or is in the group. Nothing is saved."
    >
      <ProductPicker label="Add a product to the bag" onPick={add} />
      {lines.map((_, index) => (
        <SampleLine
          // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity but their place
          key={index}
          line={at({ value: lines, onChange: setLines }, index)}
          onRemove={() => setLines(lines.toSpliced(index, 1))}
        />
      ))}
      <div role="status" className="stack sample-result">
        {problem && <Notice tone="warning">{problem}</Notice>}
        {preview && <Result {...preview} />}
      </div>
      <Disclosure title="Another time or type of order">
        <TextField
          label="Ordered at"
          hint="On the store's clock. Empty is now."
          type="datetime-local"
          value={time}
          onChange={setTime}
        />
        <SelectField label="Ordered for" options={MODES} value={mode} onChange={setMode} />
        <SwitchField label="With your other specials" value={withOthers} onChange={setWithOthers} />
      </Disclosure>
    </Card>
  );
}

function SampleLine({ line, onRemove }: { line: Binding<Line>; onRemove: () => void }): ReactElement {
  const { name, offers } = line.value.product;
  return (
    <div className="sample-line">
      <SelectField
        label={name}
        options={offers.map((offer) => ({ value: offer.weight, label: priceLine(offer) }))}
        {...at(line, "weight")}
      />
      <NumberField
        label={`How many ${name}`}
        hideLabel
        min={1}
        max={MOST_OF_ONE}
        step={1}
        {...at(line, "count")}
      />
      <Button look="quiet" icon="trash" aria-label={`Take ${name} out of the bag`} onClick={onRemove} />
    </div>
  );
}

function Result({ saving, why_not, applied_specials, pos_cart }: Preview): ReactElement {
  const rows = [
    ["Products", formatMoney(pos_cart.item_total)],
    ...applied_specials.map(({ title, amount }) => [title, `−${formatMoney(amount)}`]),
    ["Before tax and fees", formatMoney(pos_cart.discounted_subtotal)],
  ];
  return (
    <>
      {why_not ? (
        <Notice tone="warning">
          <strong>It does not apply.</strong> {why_not.message}
        </Notice>
      ) : (
        <Notice tone="good">
          <strong>It applies,</strong> and saves {formatMoney(saving)}.
        </Notice>
      )}
      <dl className="sample-totals">
        {rows.map(([name, amount]) => (
          <div key={`${name} ${amount}`}>
            <dt>{name}</dt>
            <dd>{amount}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
