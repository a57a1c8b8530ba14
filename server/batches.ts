/** With eight rows to an item, the usual size stays under both databases' limits on a statement's parameters. */
export function* batches<T>(items: readonly T[], size = 250): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
