import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import type { Facet, Filter } from "../../../core/contract/products.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { DEALS } from "../../../core/model/deals.ts";
import { KINDS, LINEAGES } from "../../../core/model/kinds.ts";
import { WEIGHTS } from "../../../core/model/weights.ts";
import { messages, t } from "../../../core/words/t.ts";
import { Icon } from "../../ui/icon.tsx";
import { FILTER_TITLES, rangeChange, rangeLabel, valueLabel } from "./filter-words.ts";
import { type ListingState, type ProductsAnswer, RANGES, type Range } from "./listing-query.ts";
import type { SearchChanges } from "./search-state.ts";

const ENDS = messages({ min: "Min", max: "Max" });
const SHORT_LIST = 6;
const TYPING_MS = 300;

/** Values that have an order of their own. The rest go by the alphabet. */
const USUAL_ORDER: readonly string[] = [...KINDS, ...LINEAGES, ...WEIGHTS, ...DEALS];
const OPEN_AT_FIRST: Filter[] = ["kind", "category", "price"];

const BUCKETS: Record<Range, [string, string][]> = {
  price: [
    ["", "20"],
    ["20", "40"],
    ["40", "60"],
    ["60", ""],
  ],
  thc: [
    ["", "15"],
    ["15", "25"],
    ["25", "35"],
    ["35", ""],
  ],
  cbd: [
    ["1", ""],
    ["10", ""],
  ],
};

interface FiltersProps {
  store: PublicStore;
  state: ListingState;
  counts: ProductsAnswer["facets"] | undefined;
  onChange: (changes: SearchChanges) => void;
}

/** Every facet and range. The sidebar and the sheet share it. */
export function Filters({ store, state, counts, onChange }: FiltersProps): ReactElement {
  // The controls stay put while the next answer loads.
  const known = useRef(counts);
  known.current = counts ?? known.current;

  const facets = state.facets.map(([facet, chosen]) => (
    <FacetGroup key={facet} {...{ store, facet, chosen, onChange }} counts={known.current?.[facet] ?? []} />
  ));
  const ranges = RANGES.map(
    (range) =>
      !(range === "price" && store.hide_prices) && (
        <RangeGroup key={range} range={range} bounds={state.ranges[range]} onChange={onChange} />
      ),
  );
  const leading = state.facets.filter(([facet]) => OPEN_AT_FIRST.includes(facet)).length;
  return (
    <div className="filters">
      {[...facets.slice(0, leading), ranges[0], ...facets.slice(leading), ...ranges.slice(1)]}
    </div>
  );
}

function Group({
  filter,
  used,
  children,
}: {
  filter: Filter;
  used: number;
  children: ReactNode;
}): ReactElement {
  const [startsOpen] = useState(used > 0 || OPEN_AT_FIRST.includes(filter));
  return (
    <details className="filter-group" open={startsOpen}>
      <summary>
        {FILTER_TITLES[filter]}
        {used > 0 && <span className="count-dot">{used}</span>}
        <Icon name="forward" />
      </summary>
      <fieldset aria-label={FILTER_TITLES[filter]}>{children}</fieldset>
    </details>
  );
}

interface FacetGroupProps extends Pick<FiltersProps, "store" | "onChange"> {
  facet: Facet;
  chosen: string[];
  counts: { value: string; count: number }[];
}

function FacetGroup({ store, facet, chosen, counts, onChange }: FacetGroupProps): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const isChosen = (value: string): boolean => chosen.some((it) => same(it, value));
  // A choice that matches nothing stays listed, so that it can be undone.
  const unmatched = chosen.filter((it) => !counts.some(({ value }) => same(it, value)));
  const options = [...counts, ...unmatched.map((value) => ({ value, count: 0 }))].sort(
    (a, b) => USUAL_ORDER.indexOf(a.value) - USUAL_ORDER.indexOf(b.value),
  );
  if (options.length === 0) return null;

  const isLong = options.length > SHORT_LIST + 1;
  const shown = options.filter(
    ({ value }, place) => !isLong || showsAll || place < SHORT_LIST || isChosen(value),
  );
  const toggle = (value: string): void =>
    onChange({ [facet]: isChosen(value) ? chosen.filter((it) => !same(it, value)) : [...chosen, value] });
  return (
    <Group filter={facet} used={chosen.length}>
      {shown.map(({ value, count }) => (
        <label key={value.toLowerCase()} className="check">
          <input type="checkbox" checked={isChosen(value)} onChange={() => toggle(value)} />
          <span>{valueLabel(store, facet, value)}</span> <span className="muted">{count}</span>
        </label>
      ))}
      {isLong && (
        <button type="button" className="text-link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("Show fewer") : t("Show all {count}", { count: options.length })}
        </button>
      )}
    </Group>
  );
}

interface RangeGroupProps extends Pick<FiltersProps, "onChange"> {
  range: Range;
  bounds: [string, string];
}

function RangeGroup({ range, bounds, onChange }: RangeGroupProps): ReactElement {
  const unit = range === "price" ? "$" : "%";
  return (
    <Group filter={range} used={Number(bounds.some(Boolean))}>
      <div className="chips">
        {BUCKETS[range].map((bucket) => {
          const isChosen = `${bucket}` === `${bounds}`;
          return (
            <button
              key={`${bucket}`}
              type="button"
              className="chip"
              aria-pressed={isChosen}
              onClick={() => onChange(rangeChange(range, isChosen ? ["", ""] : bucket))}
            >
              {rangeLabel(range, bucket)}
            </button>
          );
        })}
      </div>
      <div className="field-pair">
        {(["min", "max"] as const).map((end, place) => (
          <Bound
            key={end}
            label={`${ENDS[end]} ${FILTER_TITLES[range]}`}
            placeholder={`${ENDS[end]} ${unit}`}
            value={bounds[place] ?? ""}
            onChange={(value) => onChange({ [`${end}_${range}`]: value ? [value] : [] })}
          />
        ))}
      </div>
    </Group>
  );
}

interface BoundProps {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

/** Applies what is typed after a pause, or at once on leaving the field. */
function Bound({ label, placeholder, value, onChange }: BoundProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    if (input.current && !input.current.matches(":focus")) input.current.value = value;
  }, [value]);
  useEffect(() => () => clearTimeout(timer.current), []);

  const apply = (): void => {
    clearTimeout(timer.current);
    const typed = /\d{1,6}(\.\d{1,2})?/.exec(
      input.current?.value
        .replace(/^\D*[.,]/, "0.")
        .replace(/,(?=\d{3})/, "")
        .replace(",", ".") ?? "",
    );
    if ((typed?.[0] ?? "") !== value) onChange(typed?.[0] ?? "");
  };
  const onInput = (): void => {
    clearTimeout(timer.current);
    timer.current = setTimeout(apply, TYPING_MS);
  };
  return (
    <input
      ref={input}
      inputMode="decimal"
      autoComplete="off"
      aria-label={label}
      placeholder={placeholder}
      defaultValue={value}
      onInput={onInput}
      onBlur={apply}
    />
  );
}
