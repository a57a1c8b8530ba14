export const alphabet = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
