/**
 * Whether a page may embed the store. Patterns are CSP sources, so that this check and the browser's
 * `frame-ancestors` agree: `:*` is any port and `*.` any subdomain.
 */
export function isAllowedOrigin(origin: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => {
    const expression = pattern
      // A browser leaves the default port out of an origin.
      .replace(/^(http:.+):80$|^(https:.+):443$/, "$1$2")
      .replace(/^http:/, "https?:")
      .replaceAll(".", "\\.")
      .replace("*\\.", "([a-z0-9-]+\\.)+")
      .replace(/:\*$/, "(:\\d+)?");
    return new RegExp(`^${expression}$`).test(origin);
  });
}
