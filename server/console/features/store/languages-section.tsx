import type { ReactElement } from "react";
import { useState } from "react";
import type { AnswerOf } from "../../../../client/calls.ts";
import { SCHEDULED_MODES } from "../../../../core/model/fulfilment.ts";
import { translationProblem } from "../../../../core/words/translation.ts";
import { useQuery } from "../../api/use-query.ts";
import type { Options } from "../../ui/fields.tsx";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { ChecksField, FieldGroup } from "../../ui/list-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { filled } from "../common/bindings.ts";
import { languageName } from "../common/translation-fields.tsx";
import type { StoreForm, StoreSettings } from "./store-form.ts";

type Language = AnswerOf<"GET /staff/languages">["languages"][number];

const MOST_SHOWN = 20;

export function LanguagesSection({ form }: StoreForm): ReactElement {
  const query = useQuery("GET /staff/languages", {}, { once: true });
  return <Loaded query={query}>{({ languages }) => <LanguageFields form={form} known={languages} />}</Loaded>;
}

function LanguageFields({ form, known }: StoreForm & { known: Language[] }): ReactElement {
  const offered = form.field("languages");
  const optionsFor = (codes: string[]): Options<string> =>
    codes.map((value) => ({ value, label: languageName(value) }));
  const [picked, pick] = useState<string>();
  const edited =
    known.find(({ code }) => code === picked && offered.value.includes(code)) ??
    known.find(({ code }) => code === offered.value[0]);

  return (
    <>
      <Card
        title="Languages"
        description="With two or more, the menu shows a switch, and follows your website's language."
      >
        <ChecksField
          label="Offer the menu in"
          options={optionsFor(known.map(({ code }) => code))}
          {...offered}
          onChange={(codes) =>
            offered.onChange([...new Set([...offered.value, ...codes])].filter((it) => codes.includes(it)))
          }
        />
        {offered.value.length > 1 && (
          <SelectField
            label="Default language"
            options={optionsFor(offered.value)}
            value={offered.value[0] ?? ""}
            onChange={(first) => offered.onChange([...new Set([first, ...offered.value])])}
          />
        )}
      </Card>
      {edited && (
        <Card
          title="Wording"
          description="The translations were written by a language model. Have a fluent reader check them, and change any here."
        >
          {offered.value.length > 1 && (
            <SelectField
              label="Wording in"
              options={optionsFor(offered.value)}
              value={edited.code}
              onChange={pick}
            />
          )}
          <Wording key={edited.code} form={form} language={edited} />
        </Card>
      )}
    </>
  );
}

/** What the store wrote itself, and shoppers read. */
function ownTexts(store: StoreSettings): string[] {
  const labels = [
    store.custom_product_type_labels,
    store.custom_lineage_labels,
    store.reservation_mode_labels,
    store.store_compliance_language_settings,
  ];
  return [
    store.description,
    store.ordering_paused_message,
    store.curbside_pickup_instructions,
    store.specials_row_configs?.custom_display_name,
    ...store.collections.flatMap(({ title, description }) => [title, description]),
    ...store.checkout_agreement_versions.map(({ label }) => label),
    ...SCHEDULED_MODES.flatMap((mode) => store[`${mode}_payment_options`]),
    ...store.store_taxes.map(({ name }) => name),
    ...labels.flatMap(Object.values),
  ].filter(Boolean);
}

function whyUnusable(english: string, text: string | undefined): string | undefined {
  const problem = text && translationProblem(english, text);
  return problem ? `The menu could not show this: ${problem}.` : undefined;
}

function Wording({ form, language: { code, messages } }: StoreForm & { language: Language }): ReactElement {
  const overrides = filled(form.field("message_overrides"), {});
  const own = overrides.value[code] ?? {};
  const [search, setSearch] = useState("");
  // A row stays while its field is being emptied.
  const [changed, setChanged] = useState(Object.keys(own));
  const set = (english: string, text: string): void => {
    const { [english]: _, ...others } = own;
    setChanged([...new Set([...changed, english])]);
    overrides.onChange({ ...overrides.value, [code]: text ? { ...own, [english]: text } : others });
  };

  const yours = [
    ...new Set([...(`${form.value.languages}` === "en" ? [] : ownTexts(form.value)), ...changed]),
  ];
  const wanted = search.trim();
  const holds = (english: string): boolean =>
    `${english} ${messages[english] ?? ""} ${own[english] ?? ""}`
      .toLowerCase()
      .includes(wanted.toLowerCase());
  const found = [...new Set([...yours, ...Object.keys(messages)])]
    .filter(holds)
    .sort((a, b) => a.length - b.length);
  // Any other text that the store wrote, such as an effect or a reward, is translated by naming it.
  const shown = !wanted ? yours : found.length > 0 ? found.slice(0, MOST_SHOWN) : [wanted];

  return (
    <FieldGroup label={`Wording in ${languageName(code)}`} hideLabel path={overrides.path}>
      <TextField
        type="search"
        label="Find a message"
        hint={
          wanted && found.length > MOST_SHOWN
            ? `The shortest ${MOST_SHOWN} of ${found.length} are shown.`
            : "Type a few words of it, or the whole of any other text of yours. Keep what stands in {braces}."
        }
        value={search}
        onChange={setSearch}
      />
      {shown.map((english) => (
        <TextField
          key={english}
          label={english}
          lang={code}
          placeholder={messages[english] ?? english}
          rows={english.length > 60 ? 3 : undefined}
          value={own[english]}
          problem={whyUnusable(english, own[english])}
          onChange={(text) => set(english, text)}
        />
      ))}
    </FieldGroup>
  );
}
