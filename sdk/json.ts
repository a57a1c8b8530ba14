/** `JSON.stringify`, also on a page where an old library such as Prototype has given arrays a `toJSON`. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, function keepArrays(this: Record<string, unknown>, key, converted): unknown {
    return Array.isArray(this[key]) ? this[key] : converted;
  });
}

export function isJson(value: unknown): boolean {
  try {
    toJson(value);
    return true;
  } catch {
    return false;
  }
}
