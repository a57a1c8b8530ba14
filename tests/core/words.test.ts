import { describe, expect, test } from "vitest";
import { formatMoney } from "../../core/model/money.ts";
import { withQuery } from "../../core/words/catalogue.ts";
import { formatList } from "../../core/words/formats.ts";
import { chooseLanguage } from "../../core/words/languages.ts";
import { localized } from "../../core/words/localized.ts";
import { t, translated } from "../../core/words/t.ts";
import { translationProblem } from "../../core/words/translation.ts";
import { catalogueFor } from "../../server/features/stores/catalogues.ts";
import { inLanguage } from "../../server/language.ts";

const ITEMS = "{count, plural, one {# item} other {# items}}";
const spaced = (text) => text.replace(/\s/g, " ");
const inFrench = (work, overrides) =>
  inLanguage(
    catalogueFor("fr", { id: 1, languages: ["fr"], message_overrides: { fr: overrides ?? {} } }),
    work,
  );

test.each([
  ["en", ["0 items", "1 item", "2 items", "$1,025.50", "a, b, and c"]],
  ["es", ["0 artículos", "1 artículo", "2 artículos", "$1,025.50", "a, b y c"]],
  ["fr", ["0 article", "1 article", "2 articles", "1 025,50 $", "a, b et c"]],
])("plurals, money and lists follow %s", (language, expected) => {
  const said = inLanguage(catalogueFor(language), () => [
    ...[0, 1, 2].map((count) => t(ITEMS, { count })),
    spaced(formatMoney(1025.5)),
    formatList(["a", "b", "c"]),
  ]);
  expect(said).toEqual(expected);
});

test("a value is text, whatever syntax it holds", () => {
  expect(t("Add {product}", { product: "<b>{x}'s #1" })).toBe("Add <b>{x}'s #1");
});

test("a store's wording stands for a message or its own text, and a broken one is passed over", () => {
  const overrides = { "Add {product}": "Prendre l'{product}", "Staff picks": "Nos choix", Bag: "Sac {oops}" };
  const said = inFrench(
    () => [
      t("Add {product}", { product: "huile" }),
      translated("Staff picks"),
      translated("Other words"),
      t("Bag"),
    ],
    overrides,
  );
  expect(said).toEqual(["Prendre l’huile", "Nos choix", "Other words", "Panier"]);
});

test("a record's text is translated field by field, and never for staff", () => {
  const product = {
    name: "Gummies",
    description: "Sweet",
    translations: { fr: { name: "Jujubes", description: null }, en: { name: "No" } },
  };
  expect(inFrench(() => localized(product))).toMatchObject({ name: "Jujubes", description: "Sweet" });
  expect(localized(product).name).toBe("Gummies");
});

test.each([
  ["Add {product}", "Ajouter", null],
  ["Add {product}", "Ajouter {produit}", "it has {produit}, which the English does not"],
  ["Add {product}", "{product, plural, other {#}}", "it has {product, plural}, which the English does not"],
  ["Add {product}", "{product, date}", "it has {product, format}, which the English does not"],
  ["Add {product}", "Ajouter {product", "a brace or a tag is not closed, or a plural has no other"],
  ["Add {product}", " ", "it is empty"],
  [ITEMS, "{count} ×", null],
  ["See <link>terms</link>", "Voir les conditions", "it lacks <link>"],
  ["Bag", "<script>x</script>", "it has <script>, which the English does not"],
  ["Our {odd title", "Notre titre", null],
])("in place of %s, %s", (english, text, problem) => {
  expect(translationProblem(english, text)).toBe(problem);
});

describe("the language", () => {
  const store = { offered: ["fr", "en"], names: { en: "", es: "", fr: "" } };
  test.each([
    ["is the option, offered or not", { language: "es-MX", hostLanguage: "en" }, "es"],
    ["is else the host page's, if offered", { language: "de", hostLanguage: "EN-ca" }, "en"],
    ["is else the store's default", { hostLanguage: "es" }, "fr"],
    ["is never a property of every object", { language: "constructor" }, "fr"],
  ])("%s", (_, wish, expected) => expect(chooseLanguage(store, wish)).toBe(expected));
});

test("a query goes before a fragment", () => {
  expect(["/a", "/a?b=1", "/a#c?d"].map((it) => withQuery(it, "x=1"))).toEqual([
    "/a?x=1",
    "/a?b=1&x=1",
    "/a?x=1#c?d",
  ]);
});
