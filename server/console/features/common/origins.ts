const LOCAL = /^(localhost|127\.0\.0\.1)([:/]|$)/;

/** A site as people paste it, "Shop.example/menu", as an origin. Text that is none is left for the server to name. */
export function toOrigin(typed: string): string {
  const text = typed.trim().toLowerCase();
  const address = text.includes("://") ? text : `${LOCAL.test(text) ? "http" : "https"}://${text}`;
  return /^https?:\/\/[^/?#\s]+(?=$|[/?#])/.exec(address)?.[0] ?? typed;
}

/** The same site with or without "www.", which a browser counts as another. */
export function twinOf(origin: string): string | null {
  if (origin.includes("://www.")) return origin.replace("://www.", "://");
  return /^https?:\/\/[a-z0-9-]+\.[a-z]+$/.test(origin) ? origin.replace("://", "://www.") : null;
}
