import type { Catalogue } from "../../core/words/catalogue.ts";
import { idOf } from "../../core/words/catalogue.ts";
import { CATALOGUE_PATH, catalogueQuery } from "../../core/words/languages.ts";
import type { BootData } from "./boot-data.ts";
import { MODULE_NAMES } from "./lazy-modules.ts";

/** Which of a language's messages a page is sent, and when. This runs on the server. */

/** What the build found. */
export interface MessageIds {
  byScript: Record<string, string[]>;
  /** Of every message in the source. A catalogue's other ids are terms, which any screen may look up. */
  all: string[];
}

interface Built {
  scripts: Record<string, string[]>;
  messageIds?: MessageIds;
  buildVersion: string;
}

/** These start with every page, so their messages come with it. */
const AT_ONCE = ["browser-entry", "upkeep"];

function idsOf({ scripts, messageIds }: Built, modules: string[]): string[] {
  const files = new Set(modules.flatMap((name) => scripts[name] ?? []));
  return [...files].flatMap((file) => messageIds?.byScript[file] ?? []);
}

function only(whole: Catalogue, wanted: Set<string>, built: Built): Catalogue {
  const all = new Set(built.messageIds?.all);
  const isSent = ([id, message]: [string, unknown]): boolean =>
    // A term that is its own English needs no looking up.
    wanted.has(id) || (!all.has(id) && !(typeof message === "string" && id === idOf(message)));
  return { ...whole, messages: Object.fromEntries(Object.entries(whole.messages).filter(isSent)) };
}

/** Without mail and refusals. */
export function widgetCatalogue(whole: Catalogue, built: Built): Catalogue {
  return only(whole, new Set(Object.values(built.messageIds?.byScript ?? {}).flat()), built);
}

const versions = new WeakMap<object, string>();

export function catalogueVersion({ messages }: Catalogue, { buildVersion }: Built): string {
  const version = versions.get(messages) ?? idOf(JSON.stringify(messages));
  versions.set(messages, version);
  return buildVersion + version;
}

/** Text that comes as data is looked up too, and may equal a message of some other script. */
function idsOfTexts(data: unknown): string[] {
  if (typeof data === "string") return [idOf(data)];
  return data && typeof data === "object" ? Object.values(data).flatMap(idsOfTexts) : [];
}

/** The messages of the scripts that a page starts with, and where the rest are. */
export function pageWords(whole: Catalogue, built: Built, shown: string[], data: unknown): BootData["words"] {
  const sent = new Set([...idsOf(built, [...AT_ONCE, ...shown]), ...idsOfTexts(whole.query ? data : null)]);
  const query = whole.query || catalogueQuery(whole.language, null);
  return {
    catalogue: only(whole, sent, built),
    rest: `${CATALOGUE_PATH}?${query}&v=${catalogueVersion(whole, built)}`,
    covered: MODULE_NAMES.filter((name) => idsOf(built, [name]).every((id) => sent.has(id))),
  };
}
