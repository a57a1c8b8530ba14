import type { ReactElement } from "react";
import type { ImportChoices } from "../../../../core/contract/imports.ts";
import { SHEET_FIELD_LABELS } from "../../../../core/model/import-mapping.ts";
import { type Options, SelectField } from "../../ui/fields.tsx";
import { plural } from "../../ui/format.ts";
import { at, type Binding } from "../../ui/use-form.ts";
import { Disclosure } from "../common/disclosure.tsx";
import { KIND_NAMES, LINEAGE_NAMES, optionsOf, optionsOr } from "../common/words.ts";
import type { MenuImport } from "./use-import.ts";

interface MappingProps {
  sheet: NonNullable<MenuImport["sheet"]>;
  mapping: Binding<ImportChoices["mapping"]>;
}

const FIELDS = optionsOr("Do not import", SHEET_FIELD_LABELS);
const CATEGORIES = optionsOf({ ...KIND_NAMES, skip: "Leave these rows out" });
const LINEAGES = optionsOr("None", LINEAGE_NAMES);
const ROOMS = [
  { value: true, label: "For sale" },
  { value: false, label: "Not for sale" },
];

export function DispensaryQuestion({ sheet, mapping }: MappingProps): ReactElement {
  return (
    <SelectField
      label="Which dispensary is yours?"
      hint="Only its rows are imported."
      options={sheet.dispensaries.map(({ value, rows }) => ({
        value,
        label: `${value} (${plural(rows, "row")})`,
      }))}
      {...at(mapping, "dispensary")}
    />
  );
}

export function MappingFields({
  sheet,
  mapping,
  isStuck,
}: MappingProps & { isStuck: boolean }): ReactElement {
  const { columns, categories, lineages, rooms, withheld_columns: withheld } = sheet;
  const unknown = categories.filter(({ kind }) => kind === null).length;
  const term = <T,>({ value, rows }: { value: string; rows: number }, meaning: T): Word<T> => ({
    word: value,
    hint: plural(rows, "row"),
    meaning,
  });
  return (
    <>
      <Disclosure
        title="Columns"
        note={`${columns.filter(({ field }) => field).length} of ${columns.length} are used`}
        startOpen={isStuck}
      >
        <p className="hint">
          Your corrections are remembered for the next file like this one.
          {withheld.length > 0 && ` What you paid is never read or stored: ${withheld.join(", ")}.`}
        </p>
        <Meanings
          words={columns.map(({ header, field, samples }) => ({
            word: header,
            hint: samples.join(" · ") || "Empty",
            meaning: field,
          }))}
          options={FIELDS}
          {...at(mapping, "columns")}
        />
      </Disclosure>
      {categories.length > 0 && (
        <Disclosure
          title="Categories"
          note={unknown > 0 ? `${unknown} not recognized` : `${categories.length} recognized`}
          startOpen={unknown > 0}
        >
          <Meanings
            words={categories.map((it) => term(it, it.kind))}
            options={CATEGORIES}
            {...at(mapping, "categories")}
          />
        </Disclosure>
      )}
      {lineages.length > 0 && (
        <Disclosure title="Indica, sativa or hybrid" note={plural(lineages.length, "spelling")}>
          <Meanings
            words={lineages.map((it) => term(it, it.lineage))}
            options={LINEAGES}
            {...at(mapping, "lineages")}
          />
        </Disclosure>
      )}
      {rooms.length > 0 && (
        <Disclosure
          title="Rooms"
          note={`Stock counts in ${rooms.filter((it) => it.for_sale).length} of ${rooms.length}`}
        >
          <Meanings
            words={rooms.map((it) => term(it, it.for_sale))}
            options={ROOMS}
            {...at(mapping, "rooms")}
          />
        </Disclosure>
      )}
    </>
  );
}

interface Word<T> {
  word: string;
  hint: string;
  meaning: T;
}

interface MeaningsProps<T> extends Binding<Record<string, T>> {
  words: Word<NoInfer<T> | null>[];
  options: Options<NoInfer<T>>;
}

/** The file's own words, each with what it is taken for. A correction shows before its preview arrives. */
function Meanings<T>({ words, options, value, onChange }: MeaningsProps<T>): ReactElement {
  return (
    <div className="meanings">
      {words.map(({ word, hint, meaning }) => (
        <SelectField
          key={word}
          label={word || "(blank)"}
          hint={hint}
          options={options}
          value={(Object.hasOwn(value, word) ? value[word] : meaning) as T}
          onChange={(next) => onChange({ ...value, [word]: next })}
        />
      ))}
    </div>
  );
}
