import type { ReservationMode } from "../model/fulfilment.ts";
import { formatList } from "../words/formats.ts";
import { t } from "../words/t.ts";
import { MODE_WORDS } from "./mode-settings.ts";

/** A line of a bag that cannot be had in full. */
export interface Shortage {
  name: string;
  available: number;
  /** There may be more in stock, but not for this way of ordering. */
  cappedByMode: boolean;
}

export function goneWords(store: string, names: string[], joining?: Intl.ListFormatType): string {
  return t("{list} {count, plural, one {is} other {are}} no longer available at {store}.", {
    list: formatList(names, joining),
    count: names.length,
    store,
  });
}

export function shortageWords(
  store: string,
  mode: ReservationMode,
  { name, available, cappedByMode }: Shortage,
): string {
  return cappedByMode
    ? t("{store} allows only {available} of {name} in a {mode} order.", {
        store,
        available,
        name,
        mode: MODE_WORDS[mode],
      })
    : t("{store} has only {available} of {name} left.", { store, available, name });
}
