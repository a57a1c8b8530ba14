import type { Options } from "../../sdk/index.ts";

export interface Preset {
  label: string;
  about: string;
  options: Options;
}

/** One for each mode, over the demo's records. */
export const PRESETS: Preset[] = [
  { label: "One store", about: "A store's menu in a frame.", options: { storeId: 1 } },
  {
    label: "Operator",
    about: "The shopper picks one of an operator's stores.",
    options: { operatorId: 1 },
  },
  { label: "Brand", about: "A brand's products, and the stores that carry them.", options: { brandId: 1 } },
  {
    label: "Headless",
    about: "Your site shows the products. Send buildCart to hand the bag over.",
    options: { mode: "headless" },
  },
  {
    label: "Frameless",
    about: "Drawn into this page, with no frame.",
    options: { mode: "framelessEmbed", storeId: 1 },
  },
  {
    label: "Bloom",
    about: "Its own wording, and checkout asks for details first.",
    options: { mode: "bloom", storeId: 1 },
  },
];
