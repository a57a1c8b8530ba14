import type { HostMessages } from "../protocol/to-host.ts";
import type { Options } from "../types.ts";
import { recall, remember } from "./storage.ts";

/** What the frame last said, and what the page was asking for then. */
interface Remembered {
  asked: string;
  chosen?: string | undefined;
}

export interface PageLanguage {
  /** The shopper's choice, until the page asks for another language than it did then. Otherwise the option. */
  language: () => string | undefined;
  hostLanguage: () => string | undefined;
  /** For the frame's address. English goes unsaid until a menu has shown that it has other languages. */
  hint: () => string | undefined;
  note: (said: Omit<HostMessages["language"], "bagLabel">) => void;
}

export function pageLanguage(container: HTMLElement, options: Options, menuKey: string): PageLanguage {
  const key = `language:${menuKey}`;
  let remembered = recall<Remembered>("localStorage", key);
  const hostLanguage = (): string | undefined =>
    (container.closest<HTMLElement>("[lang]") ?? document.documentElement).lang || undefined;
  const asked = (): string => `${options.language} ${hostLanguage()}`;
  const chosen = (): string | undefined => (remembered?.asked === asked() ? remembered.chosen : undefined);
  return {
    language: () => chosen() ?? options.language,
    hostLanguage,
    hint: () => (remembered || !/^en\b/i.test(hostLanguage() ?? "") ? hostLanguage() : undefined),
    note({ language, isChosen }): void {
      remembered = { asked: asked(), chosen: isChosen ? language : chosen() };
      remember("localStorage", key, remembered);
    },
  };
}
