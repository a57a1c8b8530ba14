/** One set for the whole window, whichever copy of the SDK asks: a page may run both the tag and the package. */
export function sharedSet<Item>(name: string): Set<Item> {
  const page = window as unknown as Record<symbol, Set<Item> | undefined>;
  const key = Symbol.for(name);
  page[key] ??= new Set();
  return page[key];
}
