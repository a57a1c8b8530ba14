import { expect, test } from "vitest";
import { idOf } from "../../core/words/catalogue.ts";
import { pageWords } from "../../widget/app/page-words.ts";

test("a page is sent its scripts' messages, and those that its data names", () => {
  const [bag, contact, refund] = ["Bag", "Contact us", "Refund"].map(idOf);
  const messages = { [bag]: "Panier", [contact]: "Nous joindre", [refund]: "Remboursement" };
  const built = {
    scripts: { "browser-entry": ["first.js"] },
    messageIds: {
      byScript: { "first.js": [bag], "later.js": [contact, refund] },
      all: [bag, contact, refund],
    },
    buildVersion: "1",
  };
  const french = { language: "fr", locale: "fr-CA", query: "language=fr", messages };
  const { catalogue } = pageWords(french, built, [], { links: [{ label: "Contact us" }] });
  expect(Object.values(catalogue.messages).sort()).toEqual(["Nous joindre", "Panier"]);
});
