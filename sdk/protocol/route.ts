const MAX_ROUTE_LENGTH = 2000;

/** Whether `text` is a path, with an optional query, that stays under the prefix that it is added to. */
export function isRoute(text: unknown): text is string {
  if (typeof text !== "string" || text.length > MAX_ROUTE_LENGTH) return false;
  // Browsers read a backslash as a slash, and drop control characters, before they resolve dots.
  if (!/^\/(?!\/)[^\\\p{Cc}]*$/u.test(text)) return false;
  return !/\/(\.|%2e){1,2} *(\/|$)/i.test(text.replace(/[?#].*/, ""));
}

export const HOME_ROUTE = "/menu";
