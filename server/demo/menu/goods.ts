import type { Lines } from "./line.ts";

export const GOODS: Lines = {
  gear: [
    {
      brand: "Sidecar Supply",
      subtype: "Grinders",
      about: "Anodized aluminum, with a magnetic lid and a pollen screen.",
      prices: { each: 28 },
      items: [["Four-Piece Grinder"], ["Travel Grinder"]],
    },
    {
      brand: "Sidecar Supply",
      subtype: "Papers",
      about: "Thin, unbleached hemp that burns slowly.",
      prices: { each: 3.5 },
      items: [["1¼ Rolling Papers"], ["King Size Papers with Tips"], ["Ready Cones, 6-Pack"]],
    },
    {
      brand: "Sidecar Supply",
      subtype: "Pipes",
      about: "Thick borosilicate glass. No two are quite alike.",
      prices: { each: 24 },
      items: [["Striped Spoon Pipe"], ["Pocket Pipe"]],
    },
    {
      brand: "Sidecar Supply",
      subtype: "Lighters",
      about: "Refills with butane and takes a standard flint.",
      prices: { each: 4 },
      items: [["Refillable Lighter"]],
    },
    {
      brand: "Driftline",
      subtype: "Batteries",
      about: "Three heat settings and USB-C charging.",
      prices: { each: 18 },
      items: [["Slim 510 Battery"]],
    },
    {
      brand: "Halfmoon",
      subtype: "Batteries",
      about: "Takes every Halfmoon pod and charges by USB-C.",
      prices: { each: 22 },
      items: [["Pod Battery"]],
    },
  ],
  merch: [
    {
      brand: "Fernhollow",
      subtype: "Shirts",
      about: "Heavy organic cotton in a relaxed, unisex cut.",
      prices: { each: 26 },
      items: [["Shop Tee, Small"], ["Shop Tee, Medium"], ["Shop Tee, Large"]],
    },
    {
      brand: "Fernhollow",
      subtype: "Hats",
      about: "Washed cotton with an embroidered front. One size.",
      prices: { each: 24 },
      items: [["Field Cap"], ["Garden Cap"]],
    },
    {
      brand: "Fernhollow",
      subtype: "Bags",
      about: "Sturdy canvas with an inside pocket.",
      prices: { each: 16 },
      items: [["Market Tote"]],
    },
  ],
  grow: [
    {
      brand: "Tin Roof Farms",
      subtype: "Clones",
      suffix: "Clone",
      about: "A rooted cutting in a four-inch pot, ready to plant.",
      strength: 0,
      prices: { each: 20 },
      items: ["Velvet Fog", "Tangerine Tram", "Pistachio Parlor"],
    },
    {
      brand: "Low Meadow",
      subtype: "Seeds",
      suffix: "Seeds",
      about: "Five feminized seeds that flower in about nine weeks.",
      strength: 0,
      prices: { each: 45 },
      details: { amount: "5pk" },
      items: ["Early Train", "Bramble Jam", "Still Pond"],
    },
  ],
};
