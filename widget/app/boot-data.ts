import type { Catalogue } from "../../core/words/catalogue.ts";
import type { ApiAnswer } from "../api/request.ts";
import type { Page } from "../state/page.ts";
import type { ModuleName } from "./lazy-modules.ts";

/** What the server puts in a page for the browser to start from. */
export interface BootData {
  page: Page;
  /** The API's answers that the page was rendered from, by path. */
  answers: Record<string, ApiAnswer>;
  /** The lazy modules that the page shows. */
  modules: ModuleName[];
  /** The files of each lazy module. */
  scripts: Record<string, string[]>;
  /** The messages that came with the page, the address of the rest, and the modules that need none of those. */
  words: { catalogue: Catalogue; rest?: string; covered: ModuleName[] };
  /** The theme that is already painted, as JSON. Null when the host's theme has more to it than that. */
  paintedTheme: string | null;
}

export const ELEMENT_IDS = { root: "app", data: "boot-data", theme: "theme" } as const;

/** With no document of ours to carry the styles, they come as data. */
export interface FramelessBoot extends BootData {
  css: string;
  themeCss: string;
}
