import { catalogue } from "./catalogue.ts";

// Making a formatter costs a hundred times more than using one.
const made = new Map<string, unknown>();

/** One of `Intl`'s, for the reader's language. */
export function formatter<Options, Made>(
  Kind: new (locale: string, options?: Options) => Made,
  options?: NoInfer<Options>,
): Made {
  const { locale } = catalogue();
  const key = Kind.name + locale + JSON.stringify(options);
  if (!made.has(key)) made.set(key, new Kind(locale, options));
  return made.get(key) as Made;
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return formatter(Intl.NumberFormat, options).format(value);
}

/** A weight or a potency: with the language's decimal mark, and no grouping. */
export function formatMeasure(value: number): string {
  return formatNumber(value, { useGrouping: false, maximumFractionDigits: 6 });
}

export function formatTenths(value: number): string {
  return formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function formatPercent(value: number): string {
  return formatNumber(value, { style: "unit", unit: "percent", maximumFractionDigits: 6 });
}

export function formatDate(date: string | number, options: Intl.DateTimeFormatOptions): string {
  // Engines disagree on the kind of space before "PM".
  return formatter(Intl.DateTimeFormat, options).format(new Date(date)).replace(/\s/g, " ");
}

export function formatList(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return formatter(Intl.ListFormat, { type }).format(items);
}

export function capitalized(text: string): string {
  return text.replace(/^./, (letter) => letter.toUpperCase());
}
