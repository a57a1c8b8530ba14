import { expect, test } from "vitest";
import { requireStore } from "../../../server/features/stores/queries.ts";
import { ok } from "../../support/api-client.ts";
import { signIn } from "../../support/staff.ts";
import { draftOf } from "./sheet-support.ts";
import { aRow, importedShop, STORE_ID, storeFile } from "./support.ts";

const detailsOf = async (headers, cells) =>
  (await draftOf(`${headers},Category,Price\n${cells},Edible,20`)).products[0].details;

test.each([
  "Name,Description,name_fr,description_fr",
  "Name,Description,Name (French),Description (FR)",
  "NAME,DESCRIPTION,French name,French Description",
  "Product,Description,Nom (français),Description en français",
  "Name (EN),Description (EN),Name (fr-CA),Description - fr",
])("the columns %s give a translation", async (headers) => {
  expect(await detailsOf(headers, "Plum Drops,Sweet,Pastilles,Sucrées")).toMatchObject({
    name: "Plum Drops",
    description: "Sweet",
    translations: { fr: { name: "Pastilles", description: "Sucrées" } },
  });
});

test.each(["Nom (FR)", "name_fr"])("%s is the name itself when there is no other", async (header) => {
  const details = await detailsOf(header, "Pastilles");
  expect([details.name, details.translations]).toEqual(["Pastilles", undefined]);
});

test("a translation that staff typed outlasts the next import, and one in a file follows the file", async () => {
  const shop = await importedShop();
  const menu = (name) => [
    aRow({ product_id: 1 }),
    aRow({ product_id: 2, name: "Mints", translations: { fr: { name } } }),
  ];
  await shop.importMenu(menu("Menthes"));
  const product = { translations: { fr: { name: "Pastilles" } } };
  ok(
    await (await signIn(shop, "owner", STORE_ID)).patch(`/staff/stores/${STORE_ID}/products/1`, { product }),
  );
  await shop.importMenu(menu("Bonbons"));

  const { products } = await shop.read(`/stores/${STORE_ID}/menu_products?language=fr`);
  expect(products.map(({ name }) => name).sort()).toEqual(["Bonbons", "Pastilles"]);
});

test("a store's file gives its languages and wording as written", async () => {
  const shop = await importedShop();
  const given = {
    languages: ["fr", "en"],
    message_overrides: { fr: { "Add to bag": "Au sac", "Add {product}": "{product}!" } },
  };
  await shop.importFile(storeFile(given));
  expect(await requireStore(shop.db, STORE_ID)).toMatchObject(given);
});

test.each([
  ["weights", "Size", ["Fog 3.5g,Brume 3.5g,Flower,", "Fog 7g,Brume 7g,Flower,"], ["Brume"]],
  ["variants", "Variant", ["Tee,Gilet,Merch,Red", "Tee,Gilet,Merch,Blue"], ["Gilet - Red", "Gilet - Blue"]],
  [
    "strains",
    "Strain",
    ["Cart,Cartouche,Vape,Fog", "Cart,Cartouche,Vape,Tide"],
    ["Cartouche - Fog", "Cartouche - Tide"],
  ],
])("translated names tell %s apart as the originals do", async (_, column, rows, names) => {
  const lines = [`Name,name_fr,Category,${column},Price`, ...rows.map((row, at) => `${row},${30 + at}`)];
  const { products } = await draftOf(lines.join("\n"));
  expect(products.map(({ details }) => details.translations.fr.name)).toEqual(names);
});

test.each([
  [
    "Nom;Catégorie;Prix;Inventaire",
    "Fleurs séchées;Pré-roulés;Vapoteuses;Extraits;Boissons;Teintures;Topiques;Accessoires",
  ],
  [
    "Nombre;Categoría;Precio;Existencias",
    "Flores;Prearmados;Cartuchos;Concentrados;Gomitas;Tinturas;Tópicos;Accesorios",
  ],
])("a sheet headed %s needs no mapping", async (headers, categories) => {
  const rows = categories.split(";").map((category, at) => `Nova ${"ABCDEFGJ"[at]} 1g;${category};12,50;3`);
  const { products } = await draftOf([headers, ...rows].join("\n"));
  expect(products.map(({ details }) => details.kind).join(" ")).toBe(
    "flower pre-roll vape extract edible tincture topical gear",
  );
});
