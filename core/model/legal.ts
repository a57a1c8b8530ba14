import { messages } from "../words/t.ts";

/** The legal pages by path, with their titles. The operator writes their text. */
export const LEGAL_TITLES = messages({
  terms: "Terms of Service",
  "privacy-policy": "Privacy Policy",
  ada: "Accessibility",
  "do-not-sell-my-information": "Do Not Sell My Information",
  "brands-terms": "Terms for Brands",
  "dispensary-terms": "Terms for Dispensaries",
  "data-terms": "Data Terms",
});

export type LegalPage = keyof typeof LEGAL_TITLES;

export const LEGAL_PAGES = Object.keys(LEGAL_TITLES) as LegalPage[];
