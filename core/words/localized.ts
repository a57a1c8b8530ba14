import { catalogue } from "./catalogue.ts";

interface Translatable {
  translations?: Record<string, object> | undefined;
}

/** A product, a special or a banner, with whatever text its store has in the reader's language. */
export function localized<Thing extends Translatable>(thing: Thing): Thing {
  const { language, query } = catalogue();
  const texts = query && thing.translations?.[language];
  return texts
    ? { ...thing, ...Object.fromEntries(Object.entries(texts).filter(([, text]) => text)) }
    : thing;
}
