import type { WritableAtom } from "nanostores";
import { atom } from "nanostores";
import type { Catalogue } from "../../core/words/catalogue.ts";
import { AS_WRITTEN, readCatalogueFrom } from "../../core/words/catalogue.ts";
import { serverUrl } from "./request.ts";

/** The language on screen. */
export const $language: WritableAtom<string> = atom("en");

let current = AS_WRITTEN;
/** The address of the messages that the page came without, until they are here. */
let rest: string | undefined;
let loading: Promise<void> | undefined;

export function adoptCatalogue(catalogue: Catalogue, restAddress?: string): void {
  readCatalogueFrom(() => current);
  [current, rest] = [catalogue, restAddress];
  $language.set(catalogue.language);
}

export async function fetchCatalogue(address: string): Promise<Catalogue> {
  const response = await fetch(serverUrl(address));
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.json();
}

/** Call it beside the download of any script that the page did not start with. */
export async function loadAllMessages(): Promise<void> {
  if (!rest) return;
  loading ??= fetchCatalogue(rest)
    // The shopper may have changed the language meanwhile.
    .then(
      ({ messages }) =>
        void (rest && adoptCatalogue({ ...current, messages: { ...current.messages, ...messages } })),
    )
    .finally(() => {
      loading = undefined;
    });
  await loading;
}
