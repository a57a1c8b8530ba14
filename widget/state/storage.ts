/** Browsers may refuse storage to a frame, and even throw when it is touched. The visit then runs on this. */
const memory = new Map<string, string | null>();

/**
 * Some browser settings deny a frame `localStorage` but allow it partitioned cookies, which carry the age
 * gate's answer and the last receipt over a reload. The server never reads them.
 */
const COOKIE_ATTRIBUTES = "path=/;secure;samesite=none;partitioned";

let isMemoryOnly = false;

/** For a device that strangers share: nothing is stored, and nothing stored is read. */
export function keepInMemory(): void {
  isMemoryOnly = true;
}

const cookieName = (key: string): string => `cf-${encodeURIComponent(key)}=`;

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    const cookie = document.cookie.split("; ").find((it) => it.startsWith(cookieName(key)));
    return cookie ? decodeURIComponent(cookie.slice(cookieName(key).length)) : null;
  }
}

export function readStored<T>(key: string): T | null {
  try {
    return JSON.parse((isMemoryOnly || memory.has(key) ? memory.get(key) : read(key)) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeStored(key: string, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value);
  memory.set(key, text);
  if (isMemoryOnly) return;
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    memory.delete(key);
  } catch {
    try {
      const content = text === null ? ";max-age=0" : encodeURIComponent(text);
      // biome-ignore lint/suspicious/noDocumentCookie: reads must be synchronous, and the Cookie Store API is not
      document.cookie = `${cookieName(key)}${content};${COOKIE_ATTRIBUTES}`;
    } catch {
      // Memory has it.
    }
  }
}
