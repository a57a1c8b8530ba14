import { CONCENTRATES, MANUFACTURED, perGram, pool, within } from "../rules/limit-builders.ts";
import type { Place } from "./place.ts";
import { ADULT_USE, compounding, EXCISE, MEDICAL, SALES_TAX } from "./tax-preset.ts";

const EQUIVALENTS = [...perGram(250, "mg", [...CONCENTRATES, ...MANUFACTURED])];

export const CONNECTICUT: Place = {
  name: "Connecticut",
  taxes: [
    {
      salesTax: { rate: 6.35, plusLocal: false },
      charges: [
        {
          name: "THC tax",
          rate: 0,
          per_mg_thc: 0.00625,
          ...ADULT_USE,
          kinds: ["flower", "pre-roll"],
          on_fees: [],
          ends_on: "2026-09-30",
        },
        {
          name: "THC tax",
          rate: 0,
          per_mg_thc: 0.0275,
          ...ADULT_USE,
          kinds: ["edible"],
          on_fees: [],
          ends_on: "2026-09-30",
        },
        {
          name: "THC tax",
          rate: 0,
          per_mg_thc: 0.009,
          ...ADULT_USE,
          kinds: ["vape", "extract", "tincture", "topical"],
          on_fees: [],
          ends_on: "2026-09-30",
        },
        { name: EXCISE, rate: 10.75, ...ADULT_USE, starts_on: "2026-10-01" },
        { name: "Municipal cannabis tax", rate: 3, ...ADULT_USE },
        {
          ...SALES_TAX,
          exemptions: [MEDICAL],
          ifYes: { compounds: { on_taxes: ["THC tax", EXCISE, "Municipal cannabis tax"] } },
        },
      ],
      questions: [compounding("sales tax", "the cannabis taxes")],
      note: "The change to 10.75% on 1 October 2026 comes from a news report, not from the state. Check it against your point of sale.",
      sources: [
        "https://budpedia.com/articles/connecticut-excise-tax-cannabis-reform-2026",
        "https://connecticutstatecannabis.org/business/tax",
        "https://www.lawserver.com/law/state/connecticut/ct-laws/connecticut_statutes_12-330mm",
        "https://business.dutchie.com/state-laws/connecticut",
      ],
    },
  ],
  country: "US",
  codes: ["CT"],
  checked: "2026-12-30",
  limits: {
    adult_use: [pool(0.5, "oz", EQUIVALENTS)],
    medical: within(30, pool(5, "oz", EQUIVALENTS)),
    notes: [
      "The state also counts 500 mg of other cannabinoids as a gram. For a product rich in them, enter what it counts as in flower.",
    ],
    sources: [
      "https://github.com/entropysherlock/CannaTrace/tree/2a040408324b54fccba54e8031e70b6e59cd507f/src/lib/rules/packs",
      "https://business.dutchie.com/state-laws/connecticut",
    ],
  },
};
