import type { Lineage } from "../../../core/model/kinds.ts";

/** Each profile lists its terpenes strongest first. */
export const AROMAS = {
  citrus: {
    flavors: ["Citrus", "Sweet"],
    terpenes: ["Limonene", "Terpinolene", "Caryophyllene"],
    notes: "fresh peel and a sweet finish",
  },
  berry: {
    flavors: ["Berry", "Sweet"],
    terpenes: ["Myrcene", "Linalool", "Pinene"],
    notes: "dark berries and jam",
  },
  pine: {
    flavors: ["Pine", "Herbal"],
    terpenes: ["Pinene", "Myrcene", "Humulene"],
    notes: "pine needles and cut herbs",
  },
  diesel: {
    flavors: ["Diesel", "Pepper"],
    terpenes: ["Caryophyllene", "Limonene", "Myrcene"],
    notes: "fuel and cracked pepper",
  },
  cream: {
    flavors: ["Vanilla", "Nutty"],
    terpenes: ["Caryophyllene", "Linalool", "Limonene"],
    notes: "vanilla and warm pastry",
  },
  tropical: {
    flavors: ["Tropical", "Floral"],
    terpenes: ["Ocimene", "Myrcene", "Limonene"],
    notes: "ripe mango and blossom",
  },
  earth: {
    flavors: ["Earthy", "Woody"],
    terpenes: ["Myrcene", "Humulene", "Caryophyllene"],
    notes: "cedar and earth after rain",
  },
};

type Strain = [lineage: Lineage, thc: number, aroma: keyof typeof AROMAS, cbd?: number];

/** Potencies are the flower's, in percent. */
export const STRAINS = {
  "Night Heron": ["indica", 27.4, "berry"],
  "Lemon Lantern": ["sativa", 24.1, "citrus"],
  "Orchard Cake": ["hybrid", 28.6, "cream"],
  "Velvet Fog": ["indica", 25.8, "earth"],
  "Switchback Diesel": ["sativa", 26.3, "diesel"],
  "Guava Postcard": ["hybrid", 23.7, "tropical"],
  "Plum Eclipse": ["indica", 29.2, "berry"],
  "Early Train": ["sativa", 21.9, "pine"],
  "Porch Swing": ["hybrid", 22.5, "cream"],
  "Cedar Attic": ["indica", 23.2, "earth"],
  "Tangerine Tram": ["sativa", 25.2, "citrus"],
  "Copper Canyon OG": ["hybrid", 27.9, "diesel"],
  "Bramble Jam": ["indica", 22.8, "berry"],
  "Mango Semaphore": ["sativa", 23.4, "tropical"],
  "Sunday Sherbet": ["hybrid", 26.7, "citrus"],
  "Snowed Inn": ["indica", 28.1, "pine"],
  "Fire Lookout": ["sativa", 22.3, "pine"],
  "Pistachio Parlor": ["hybrid", 25.5, "cream"],
  "Still Pond": ["cbd", 0.8, "earth", 15.6],
  "Even Keel": ["cbd", 7.2, "tropical", 9.8],
} satisfies Record<string, Strain>;

export type StrainName = keyof typeof STRAINS;

export const EFFECTS: Record<Lineage, string[]> = {
  indica: ["Relaxed", "Sleepy", "Calm", "Hungry"],
  sativa: ["Energetic", "Creative", "Focused", "Uplifted"],
  hybrid: ["Happy", "Relaxed", "Social", "Creative"],
  cbd: ["Calm", "Clear-headed", "Relaxed"],
};
