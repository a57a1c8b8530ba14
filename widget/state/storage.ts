/** Browsers may refuse storage to a frame, and even throw when it is touched. The visit then runs on this. */
const memory = new Map<string, string | null>();

export function readStored<T>(key: string): T | null {
  try {
    return JSON.parse((memory.has(key) ? memory.get(key) : localStorage.getItem(key)) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeStored(key: string, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    memory.delete(key);
  } catch {
    memory.set(key, text);
  }
}
