import type { CategoryChoice } from "../../../core/model/import-mapping.ts";
import type { Kind, Lineage } from "../../../core/model/kinds.ts";

type Rules<T> = readonly (readonly [T, RegExp])[];

const LONGEST_TEXT = 300;

function anyOf(words: string): RegExp {
  return new RegExp(`\\b(${words.split(/,\s+/).join("|").replaceAll(" ", " ?")})(e?s)?\\b`);
}

/** The first match wins: "Vape batteries" are gear, "Rosin gummies" edibles, "Flower pre-rolls" pre-rolls. */
const CATEGORY_WORDS: Rules<CategoryChoice> = [
  ["skip", anyOf("sample, not for sale, do not sell, waste, tester, display, gift card, fee, donation")],
  ["merch", anyOf("clothing")],
  [
    "gear",
    anyOf(`accessory, accessorie, accessoire, accesorio, paraphernalia, gear, battery, batterie, paper, glass, glassware, pipe,
      bong, rig, grinder, lighter, torch, rolled cone, wrap, tray, hardware, device, dry herb, storage, supplie, tool`),
  ],
  ["merch", anyOf("apparel, merch, merchandise, shirt, hoodie, hat, swag, sticker, book")],
  [
    "pre-roll",
    anyOf(
      "pre roll, pre rolled, joint, blunt, mix infused, mix packaged, preroule, pre roule, prearmado, preliado, prerr?olado, porro, pr",
    ),
  ],
  [
    "vape",
    anyOf(
      "vape, vaping, vapor, vapori[sz]er, vapouri[sz]er, cart, cartridge, pod, disposable, aio, all in one, pen, 510, vapoteuse, vapeador, cartouche, cartucho",
    ),
  ],
  [
    "topical",
    anyOf(
      "topical, transdermal, balm, lotion, salve, patch, ointment, bath, body care, lubricant, suppository, suppositorie, topique, topico",
    ),
  ],
  ["tincture", anyOf("tincture, sublingual, oral, spray, ingestible oil, cbd oil, teinture, tintura")],
  [
    "edible",
    anyOf(`edible, eatable, medible, gummy, gummie, chew, chocolate, candy, candie, mint, lozenge, troche, baked, cookie,
      brownie, snack, food, beverage, drink, soda, seltzer, tea, coffee, shot, syrup, capsule, softgel, pill, tablet,
      ingestible, comestible, confection, boisson, bebida, jujube, gomita`),
  ],
  [
    "extract",
    anyOf(`concentrate, conc, concentre, extract, dab, dabbable, wax, shatter, rosin, resin, badder, budder, batter,
      crumble, sugar, sauce, diamond, hash, hashish, kief, rso, feco, distillate, isolate, bho, co2, syringe, solventless,
      extrait, extracto, concentrado`),
  ],
  ["grow", anyOf("grow, seed, graine, semilla, seedling, clone, plant(?! material)")],
  [
    "flower",
    anyOf(`flower, fleur, flor, bud, herb, dried, dry leaf, usable, useable, shake, trim, small, popcorn, ground, milled,
      moon rock, eighth, 8th, quarter, half ounce, ounce, shelf, pre pack, deli, indoor, outdoor, greenhouse,
      sungrown, plant material`),
  ],
  ["tincture", anyOf("oil, huile, aceite, drop, liquid")],
  ["topical", anyOf("cream")],
  ["gear", anyOf("cone, non cannabis, non mj, non medicated")],
];

/** Stricter, since strains have names like "Ice Cream Cake", "Thin Mint Cookies" and "Hash Plant". */
const NAME_WORDS: Rules<Kind> = [
  ["gear", anyOf("battery, papers, grinder, lighter, pipe, bong, ashtray, tray, cones, wraps, tips")],
  ["merch", anyOf("shirt, tee, hoodie, beanie, hat, tote, sticker")],
  ["pre-roll", anyOf("pre roll, joint, blunt")],
  ["vape", anyOf("vape, cart, cartridge, pod, disposable, aio, all in one")],
  ["topical", anyOf("topical, balm, lotion, salve, transdermal")],
  ["tincture", anyOf("tincture, sublingual")],
  ["edible", anyOf("edible, gummy, gummie, chew, lozenge, capsule, tablet, seltzer, chocolate bar")],
  [
    "extract",
    anyOf("concentrate, wax, shatter, rosin, resin, badder, budder, crumble, kief, rso, distillate"),
  ],
  ["grow", anyOf("seeds, clone")],
  ["flower", anyOf("flower, smalls, shake, buds")],
];

const SUBTYPE_WORDS: Partial<Record<Kind, Rules<string>>> = {
  flower: [
    ["Infused", anyOf("infused, moon rock")],
    ["Ground", anyOf("ground, shake, trim, milled")],
    ["Smalls", anyOf("smalls, small bud, popcorn")],
  ],
  "pre-roll": [["Infused", anyOf("(?<!non )infused")]],
  vape: [
    ["Disposables", anyOf("disposable, aio, all in one")],
    ["Pods", anyOf("pod")],
    ["Cartridges", anyOf("cart, cartridge")],
  ],
  edible: [
    ["Gummies", anyOf("gummy, gummie")],
    ["Drinks", anyOf("beverage, drink, liquid, seltzer")],
    ["Capsules", anyOf("capsule, softgel, pill, tablet")],
    ["Baked Goods", anyOf("baked good")],
    ["Chocolates", anyOf("chocolates, chocolate bar, ^chocolate$")],
  ],
  extract: [
    ["Rosin", anyOf("rosin")],
    ["Live Resin", anyOf("live resin")],
    ["Shatter", anyOf("shatter")],
    ["Wax", anyOf("wax, badder, budder, crumble")],
    ["RSO", anyOf("rso, feco")],
  ],
};

const NO_LINEAGE =
  /^(not applicable|na|none|no strain|thc|mixed|other|unknown|unspecified|various|paraphernalia)$/;

export function kindOfCategory(category: string): CategoryChoice | undefined {
  return firstMatch(CATEGORY_WORDS, category);
}

export function kindOfName(name: string): Kind | undefined {
  return firstMatch(NAME_WORDS, name);
}

/** Some tills file one kind under another, and say so only in the subcategory. */
const FILED_UNDER: Partial<Record<Kind, Kind>> = { flower: "pre-roll", extract: "vape", edible: "tincture" };

/** A battery among the vapes would pay cannabis tax. A "Battery kit" or a "Glass cart" may hold oil. */
const ONLY_GEAR = /^((vapes?|vapori[sz]ers?|510) )?(battery|batteries|accessory|accessories)$/;

export function narrowerKind(kind: Kind, subcategories: readonly string[], name: string): Kind {
  if (kind === "vape" && subcategories.some((it) => ONLY_GEAR.test(wordsOf(it)))) return "gear";
  const narrower = FILED_UNDER[kind];
  const isSaid = narrower && subcategories.some((it) => kindOfCategory(it) === narrower);
  return isSaid || (narrower === "pre-roll" && /\b(pre.?roll(s|ed)?|joints?(?! [a-z]{3}))\b/i.test(name))
    ? narrower
    : kind;
}

/** "SHAKE_TRIM" as "Shake Trim". Words that were typed stay as they are. */
export function tidySubtype(text: string): string {
  if (/^(default|none|unspecified|unknown|not.applicable|uncategori[sz]ed)$/i.test(text)) return "";
  if (/\p{Ll}/u.test(text) && /\p{Lu}/u.test(text)) return text;
  const word = (it: string): string =>
    /^(rso|aio|feco|bho|co2|cb[dgn]|thca?)$/i.test(it)
      ? it.toUpperCase()
      : it[0]?.toUpperCase() + it.slice(1).toLowerCase();
  return text.replace(/_|(?<=[a-z])-/g, " ").replace(/[\p{L}\d']+/gu, word);
}

export function subtypeOf(kind: Kind, text: string): string | undefined {
  return firstMatch(SUBTYPE_WORDS[kind] ?? [], text);
}

/** Null for words that say there is none. A hybrid that leans one way is still a hybrid. */
export function lineageOf(text: string): Lineage | null | undefined {
  const words = wordsOf(text);
  if (NO_LINEAGE.test(words)) return null;
  const indica = /\bindicas?\b|^(i|ind)$/.test(words);
  const sativa = /\bsativas?\b|^(s|sat)$/.test(words);
  const isHybrid =
    /h[iy]brid|\b(dom|dominant|leaning|blend|balanced)\b|^(h|hyb|[is] ?[hd]|h ?[is]|i s|s i|50 50)$/.test(
      words,
    );
  if (/^(high )?cbd( dominant| rich| blend)?$/.test(words)) return "cbd";
  if (isHybrid || (indica && sativa)) return "hybrid";
  if (indica || sativa) return indica ? "indica" : "sativa";
  return /^(\w+ to one|\d+ to 1)$/.test(words) || /^\d+:\d+$/.test(text) ? "cbd" : undefined;
}

function firstMatch<T>(rules: Rules<T>, text: string): T | undefined {
  const words = wordsOf(text);
  return rules.find(([, pattern]) => pattern.test(words))?.[0];
}

function wordsOf(text: string): string {
  return text
    .slice(0, LONGEST_TEXT)
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();
}
