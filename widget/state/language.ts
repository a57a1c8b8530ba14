import { catalogue } from "../../core/words/catalogue.ts";
import type { LanguageWish } from "../../core/words/languages.ts";
import { CATALOGUE_PATH, catalogueQuery, chooseLanguage } from "../../core/words/languages.ts";
import { t } from "../../core/words/t.ts";
import { expireQueries } from "../api/query-cache.ts";
import { adoptCatalogue, fetchCatalogue } from "../api/words.ts";
import { tellHost } from "../host/connection.ts";
import { reloadBag } from "./bag.ts";
import { updateForm } from "./checkout-form.ts";
import { page, profile } from "./page.ts";
import { rootElement } from "./root.ts";
import { keepInAddress } from "./route.ts";
import { readStored, writeStored } from "./storage.ts";

const KEY = "language";

let wanted: string | undefined;

/** Shows the page in another language, where the shopper is. Of several quick changes the last holds. */
async function showIn(language: string): Promise<void> {
  wanted = language;
  if (language === catalogue().language) return;
  const next = await fetchCatalogue(
    `${CATALOGUE_PATH}?${catalogueQuery(language, page().languages.wordingOf)}`,
  );
  if (wanted !== language) return;

  adoptCatalogue(next);
  (rootElement().closest("[lang]") as HTMLElement).lang = language;
  keepInAddress(KEY, language);
  // What the server worded is in the language before.
  updateForm({ error: null, fieldErrors: {}, editErrors: {} });
  expireQueries();
  void reloadBag();
}

function tellHostOf(isChosen: boolean): void {
  tellHost("language", { language: catalogue().language, isChosen, bagLabel: t("View bag") });
}

export async function pickLanguage(language: string): Promise<void> {
  await showIn(language);
  // Under a host it is the SDK's copy that counts, since only that can ask for the next page in it.
  if (!profile().isShared) writeStored(KEY, language);
  tellHostOf(true);
}

/** Follows a host's option or `lang`. A language that cannot be fetched leaves the one on screen. */
export async function followHostLanguage(wish: LanguageWish): Promise<void> {
  await showIn(chooseLanguage(page().languages, wish)).catch(() => {});
  // A plain English page has nothing to tell.
  if (catalogue().query) tellHostOf(false);
}

/** With no host, a link that names no language leads to the one that the shopper last chose. */
export function restoreLanguage(): void {
  const chosen = readStored<string>(KEY);
  const isNamed = new URLSearchParams(location.search).has(KEY);
  if (chosen && !isNamed && !profile().isShared && page().languages.offered.includes(chosen))
    showIn(chosen).catch(() => {});
}
