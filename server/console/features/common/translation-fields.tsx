import type { ReactElement } from "react";
import { useShop } from "../../api/session.ts";
import { OptionalTextField } from "../../ui/fields.tsx";
import type { Binding } from "../../ui/use-form.ts";
import { Disclosure } from "./disclosure.tsx";

type Texts<Key extends string> = Record<Key, string | null>;

interface TranslationProps<Key extends string> extends Binding<Record<string, Texts<Key>> | undefined> {
  /** Each text's label, and its lines if it has several. */
  texts: Record<Key, [label: string, rows?: number]>;
}

export function languageName(code: string): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
}

/** Shown once a store offers more than English. */
export function TranslationFields<Key extends string>({
  texts,
  value = {},
  onChange,
  path,
}: TranslationProps<Key>): ReactElement | null {
  // A store whose default is English has written in it.
  const offered = useShop().store.languages.filter((language, place) => place > 0 || language !== "en");
  const languages = [...new Set([...offered, ...Object.keys(value)])];
  if (languages.length === 0) return null;
  const keys = Object.keys(texts) as Key[];
  const blank = Object.fromEntries(keys.map((key) => [key, null])) as Texts<Key>;

  return (
    <Disclosure title="In other languages">
      <p className="hint">Where a field is empty, shoppers read what you wrote above.</p>
      {languages.flatMap((language) =>
        keys.map((key) => (
          <OptionalTextField
            key={`${language} ${key}`}
            label={`${texts[key][0]} in ${languageName(language)}`}
            rows={texts[key][1]}
            lang={language}
            path={`${path}.${language}.${key}`}
            value={value[language]?.[key]}
            onChange={(text) =>
              onChange({ ...value, [language]: { ...blank, ...value[language], [key]: text } })
            }
          />
        )),
      )}
    </Disclosure>
  );
}
