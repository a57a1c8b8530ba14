/** Products and specials that bring no id are numbered from here, clear of the ids that files bring. */
export const FIRST_GENERATED_ID = 1_000_000_000;

/** Hands out generated ids in order, passing over those that are taken. */
export function idGenerator(taken: ReadonlySet<number>): () => number {
  let next = FIRST_GENERATED_ID;
  return () => {
    while (taken.has(next)) next++;
    return next++;
  };
}
