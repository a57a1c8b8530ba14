import type { Product } from "../../core/model/product.ts";
import { SORTS } from "../../core/model/sorts.ts";
import type { Dice } from "../pricing/bags.ts";

/** A search for one product as a shopper might type it: one or two of its words, the first with a slip, and filters that it passes. */
export function searchFor(
  { name, brand, kind, category, effects, offers }: Product,
  dice: Dice,
): URLSearchParams {
  const words = `${brand} ${name.replace(/ \S+$/, "")}`.toLowerCase().match(/[a-z]{5,}/g) ?? [];
  const [word, other] = [
    dice.pick([...words, ...(kind.length >= 5 && kind !== "pre-roll" ? [kind] : [])]),
    dice.pick(words),
  ];
  const at = dice.between(1, word.length - 3);
  const [head, letter, next, tail] = [
    word.slice(0, at),
    word.charAt(at),
    word.charAt(at + 1),
    word.slice(at + 2),
  ];
  const typo = head + dice.pick([next + letter, letter + letter + next, `x${next}`]) + tail;

  const filters: Record<string, string>[] = [
    { kind },
    { category: category ?? kind },
    { weight: offers[0]?.weight ?? "each" },
    { max_price: `${Math.ceil((offers[0]?.price ?? 0) / 100) + dice.between(0, 40)}` },
    effects[0] ? { effects: effects[0].title } : { kind },
  ];
  return new URLSearchParams({
    q: other && other !== word && dice.between(0, 2) === 0 ? `${typo} ${other}` : typo,
    ...dice.pick(filters),
    ...dice.pick(filters),
    sort: dice.pick(["recommended", dice.pick(SORTS)]),
  });
}
