import type { Lines } from "./line.ts";

export const APOTHECARY: Lines = {
  tincture: [
    {
      brand: "Wren Apothecary",
      subtype: "Sublinguals",
      suffix: "Drops",
      about: "Whole-plant extract in MCT oil. A full dropper holds 10 mg of THC.",
      prices: { each: 42 },
      details: { amount: "30 ml", dosage: 300, quantity_value: 30, quantity_units: "ml" },
      items: [
        ["Daybreak", "sativa"],
        ["Lights Out", "indica"],
        ["Long Weekend", "hybrid"],
        ["Unflavored", "hybrid"],
      ],
    },
    {
      brand: "Low Meadow",
      subtype: "Sublinguals",
      suffix: "20:1 CBD Tincture",
      about: "A full dropper holds 20 mg of CBD and 1 mg of THC.",
      prices: { each: 48 },
      details: { amount: "30 ml", dosage: 30, quantity_value: 30, quantity_units: "ml" },
      items: [
        ["Peppermint", "cbd"],
        ["Chamomile", "cbd"],
        ["Lemon Balm", "cbd"],
      ],
    },
  ],
  topical: [
    {
      brand: "Wren Apothecary",
      subtype: "Balms",
      suffix: "Balm",
      about: "Beeswax and shea butter with equal parts THC and CBD. For the skin only.",
      prices: { each: 36 },
      details: { amount: "2 oz", dosage: 250, quantity_value: 2, quantity_units: "oz" },
      items: [
        ["Arnica & Juniper", "cbd"],
        ["Cooling Menthol", "cbd"],
        ["Warming Ginger", "cbd"],
      ],
    },
    {
      brand: "Halfmoon",
      subtype: "Lotions",
      about: "Light and quick to absorb, with equal parts THC and CBD. For the skin only.",
      prices: { each: 28 },
      details: { amount: "4 fl oz", dosage: 100, quantity_value: 4, quantity_units: "fl_oz" },
      items: [
        ["Lavender Body Lotion", "cbd"],
        ["Unscented Hand Cream", "cbd"],
        ["Eucalyptus Gel", "cbd"],
      ],
    },
  ],
};
