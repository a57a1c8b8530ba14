import { toJson } from "../json.ts";

type Area = "localStorage" | "sessionStorage";

/** Even reading the storage property can throw. Nothing here is needed for the menu to work. */
export function recall<Value>(area: Area, key: string): Value | null {
  try {
    return JSON.parse(window[area].getItem(`coldframe:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets the key. */
export function remember(area: Area, key: string, value: unknown): void {
  try {
    if (value === null) window[area].removeItem(`coldframe:${key}`);
    else window[area].setItem(`coldframe:${key}`, toJson(value));
  } catch {
    // The frame has its own copy.
  }
}
