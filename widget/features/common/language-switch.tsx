import type { ReactElement } from "react";
import { catalogue } from "../../../core/words/catalogue.ts";
import { t } from "../../../core/words/t.ts";
import { MESSAGES } from "../../copy/messages.ts";
import { afterPaint } from "../../dom/after-paint.ts";
import { pickLanguage } from "../../state/language.ts";
import { notify } from "../../state/notices.ts";
import { page } from "../../state/page.ts";
import { rootElement } from "../../state/root.ts";

/** Each language goes by its own name. */
export function LanguageSwitch(): ReactElement | null {
  const { offered, names } = page().languages;
  const shown = catalogue().language;
  if (offered.length < 2) return null;

  const pick = async (language: string): Promise<void> => {
    await pickLanguage(language).catch(() => notify(MESSAGES.fetchFailed));
    // The page is drawn afresh, and this button with it.
    await afterPaint();
    const pressed = rootElement().querySelectorAll<HTMLElement>(".languages [aria-pressed=true]");
    [...pressed].at(-1)?.focus({ preventScroll: true });
  };
  return (
    <nav className="languages" aria-label={t("Language")}>
      {offered.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-pressed={language === shown}
          onClick={() => pick(language)}
        >
          {names[language]}
        </button>
      ))}
    </nav>
  );
}
