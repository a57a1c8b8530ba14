import type { Lines } from "./line.ts";

const GO_SLOWLY = "Effects can take two hours to arrive, so start with one serving.";

export const KITCHEN: Lines = {
  edible: [
    {
      brand: "Quince & Co.",
      subtype: "Gummies",
      suffix: "Gummies",
      about: `Ten vegan fruit gummies with 10 mg of THC each. ${GO_SLOWLY}`,
      prices: { each: 20 },
      details: {
        amount: "10pk",
        dosage: 100,
        ingredients: ["Cane sugar", "Fruit purée", "Pectin", "Cannabis extract"],
      },
      items: [
        ["Blood Orange", "sativa"],
        ["Marionberry", "indica"],
        ["White Peach", "hybrid"],
        ["Sour Cherry", "indica"],
        ["Pink Grapefruit", "sativa"],
        ["Watermelon Lime", "hybrid"],
        ["Honeyed Quince", "hybrid"],
        ["Black Plum", "indica"],
      ],
    },
    {
      brand: "Halfmoon",
      subtype: "Gummies",
      suffix: "Low-Dose Chews",
      about: `Twenty chews, each with 2.5 mg of THC and 10 mg of CBD. ${GO_SLOWLY}`,
      prices: { each: 24 },
      details: {
        amount: "20pk",
        dosage: 50,
        ingredients: ["Tapioca syrup", "Fruit juice", "Pectin", "Cannabis extract"],
      },
      items: [
        ["Pear Ginger", "cbd"],
        ["Blueberry Lavender", "cbd"],
        ["Yuzu", "cbd"],
      ],
    },
    {
      brand: "Second Helping",
      subtype: "Chocolates",
      suffix: "Bar",
      about: `Twenty squares with 5 mg of THC each. ${GO_SLOWLY}`,
      prices: { each: 22 },
      details: {
        amount: "20pk",
        dosage: 100,
        ingredients: ["Cacao", "Cane sugar", "Milk", "Soy lecithin", "Cannabis extract"],
        allergens: ["Milk", "Soy"],
      },
      items: [
        ["Sea Salt Dark Chocolate", "indica"],
        ["Toffee Milk Chocolate", "hybrid"],
        ["Espresso Chocolate", "sativa"],
        ["Raspberry Chocolate", "hybrid"],
      ],
    },
    {
      brand: "Second Helping",
      subtype: "Baked Goods",
      suffix: "Cookies",
      about: `Ten small cookies with 10 mg of THC each. ${GO_SLOWLY}`,
      prices: { each: 18 },
      details: {
        amount: "10pk",
        dosage: 100,
        ingredients: ["Wheat flour", "Butter", "Sugar", "Eggs", "Cannabis extract"],
        allergens: ["Wheat", "Milk", "Eggs"],
      },
      items: [
        ["Chocolate Chunk", "hybrid"],
        ["Brown Butter Oat", "indica"],
        ["Ginger Snap", "sativa"],
      ],
    },
    {
      brand: "Tall Glass",
      subtype: "Drinks",
      suffix: "Seltzer",
      about: "A lightly sweet sparkling drink with 5 mg of THC in the can. Serve it cold.",
      prices: { each: 7 },
      details: {
        amount: "12 fl oz",
        dosage: 5,
        quantity_value: 12,
        quantity_units: "fl_oz",
        ingredients: ["Sparkling water", "Fruit juice", "Agave", "Cannabis extract"],
      },
      items: [
        ["Meyer Lemon", "sativa"],
        ["Black Currant", "indica"],
        ["Cucumber Mint", "hybrid"],
        ["Hibiscus Lime", "hybrid"],
      ],
    },
    {
      brand: "Wren Apothecary",
      subtype: "Capsules",
      suffix: "Capsules",
      about: `Twenty capsules with 5 mg of THC each. ${GO_SLOWLY}`,
      prices: { each: 26 },
      details: { amount: "20pk", dosage: 100, ingredients: ["MCT oil", "Cellulose", "Cannabis extract"] },
      items: [
        ["Morning", "sativa"],
        ["Evening", "indica"],
        ["Anytime", "hybrid"],
      ],
    },
  ],
};
