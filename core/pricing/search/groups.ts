import type { Entrant } from "../entrants.ts";
import type { Lot } from "../lots.ts";

export interface Group {
  entrants: Entrant[];
  lots: Lot[];
}

/** Splits the bag into parts that no special spans, so that each can be searched by itself. */
export function independentGroups(entrants: readonly Entrant[], lots: readonly Lot[]): Group[] {
  const touches = ({ deal }: Entrant, { line }: Lot): boolean =>
    !!deal.covers[line] || (deal.shape === "order" && !!deal.reads[line]);

  const groups: Group[] = [];
  const waiting = new Set(entrants);
  const unvisited = new Set(lots);
  for (const first of unvisited) {
    // A set's loop also meets what is added while it runs.
    const members = new Set<Entrant>();
    const reached = new Set([first]);
    for (const lot of reached) {
      unvisited.delete(lot);
      for (const entrant of waiting) {
        if (!touches(entrant, lot)) continue;
        waiting.delete(entrant);
        members.add(entrant);
        for (const other of unvisited) if (touches(entrant, other)) reached.add(other);
      }
    }
    if (members.size === 0) continue;
    groups.push({
      entrants: entrants.filter((it) => members.has(it)),
      lots: lots.filter((it) => reached.has(it)),
    });
  }
  return groups;
}
