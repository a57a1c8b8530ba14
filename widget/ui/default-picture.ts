import type { Kind } from "../../core/model/kinds.ts";

interface Pictured {
  id: number;
  kind: Kind;
  root_subtype: string | null;
  name: string;
}

/** Names from widget/art/drawings, separated by spaces. Products take turns among them. */
type Drawings = string;

export const PALETTE_COUNT = 7;

/** Each kind's usual drawings, then the words that call for others. The first match wins. */
export const DRAWINGS: Record<Kind, [usual: Drawings, ...rules: [RegExp, Drawings][]]> = {
  flower: [
    "bud jar cola pouch canister",
    [/\b(ground|shake|trim|to.roll)/i, "ground"],
    [/small|popcorn/i, "buds pouch jar"],
  ],
  "pre-roll": ["joint tube", [/pack|pk\b/i, "pack"]],
  vape: ["cartridge boxed", [/dispos|all.in|\baio/i, "disposable"], [/\bpod/i, "pod"]],
  edible: [
    "gummies sweets",
    [/gumm|chew/i, "gummies sweets"],
    [/drink|bever|soda|seltz|shot|\btea/i, "drink"],
    [/baked|cookie|brownie/i, "cookie"],
    [/choc/i, "chocolate"],
    [/caps|tablet|pill|mints/i, "capsules"],
  ],
  extract: ["dab badder", [/\brso|syring|distil/i, "syringe"]],
  tincture: ["dropper"],
  topical: ["balm", [/lotion|cream|gel/i, "lotion"]],
  gear: [
    "grinder pipe papers",
    [/grind/i, "grinder"],
    [/paper|\bcone|wrap/i, "papers"],
    [/batter|vap/i, "battery"],
    [/pipe|glass|bong/i, "pipe"],
    [/lighter/i, "lighter"],
  ],
  merch: ["shirt", [/\b(hat|cap|beanie)/i, "cap"], [/tote|bag/i, "tote"]],
  grow: ["seedling", [/seeds?\b/i, "seeds"]],
};

/** The address of our own drawing for a product that has no photo. */
export function defaultPicture({ id, kind, root_subtype, name }: Pictured): string {
  const [usual, ...rules] = DRAWINGS[kind];
  const match = (text: string): Drawings | undefined => rules.find(([words]) => words.test(text))?.[1];
  const drawings = (match(root_subtype ?? "") ?? match(name) ?? usual).split(" ");
  // The remainder by a prime keeps neighbouring ids apart, and scatters ids that go up in tens.
  const hash = id % 211;
  return `/art/${drawings[hash % drawings.length]}-${hash % PALETTE_COUNT}.svg`;
}
