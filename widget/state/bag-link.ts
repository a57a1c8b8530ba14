import { bagKey } from "./bag.ts";
import { $route } from "./route.ts";
import { readStored, writeStored } from "./storage.ts";

export interface OfferedCode {
  code: string;
  /** It has been put in the bag's field, which happens once. */
  isUsed?: boolean;
}

export function promoKey(): string {
  return `${bagKey()}-promo-code`;
}

/** Keeps what a link says about the bag, which opens several screens later. */
export function noteLinkParameters(parameters: Iterable<[string, string]>): void {
  for (const [name, value] of parameters) {
    if (name.startsWith("test:") && /^(on|off)$/.test(value)) writeStored(name, value);
    const isNewCode = name === "promo_code" && value && value !== readStored<OfferedCode>(promoKey())?.code;
    if (isNewCode) writeStored(promoKey(), { code: value } satisfies OfferedCode);
  }
}

export function watchLinks(): void {
  $route.subscribe(({ search }) => noteLinkParameters(new URLSearchParams(search)));
}
