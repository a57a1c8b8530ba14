/** Lower-case words joined by hyphens; empty when the text has no Latin letter or digit. */
export function slugify(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
}

export function specialSlug(title: string): string {
  return slugify(title).slice(0, 60) || "special";
}
