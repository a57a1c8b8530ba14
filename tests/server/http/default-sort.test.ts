import { expect, test } from "vitest";
import { saveOperatorSettings } from "../../../server/features/operator-settings/queries.ts";
import { aProduct } from "../../support/builders.ts";
import { marketStore } from "../../support/market.ts";
import { openSite } from "../../support/site.ts";

test.each(["/embed/stores/1/products", "/products"])(
  "%s starts in A-Z order once Recommended is off",
  async (path) => {
    const site = await openSite({
      store: marketStore(1),
      products: [aProduct({ id: 1, name: "Zest", best_seller_rank: 1 }), aProduct({ id: 2, name: "Amber" })],
    });
    const inOrder = async (query = "") =>
      (await site.visit(path + query)).markup.match(/(?<=>)(Recommended|A-Z|Zest|Amber)(?=<)/g);
    expect(await inOrder()).toEqual(["Recommended", "A-Z", "Zest", "Amber"]);
    await saveOperatorSettings(site.db, { recommended_sort: false });
    expect(await inOrder()).toEqual(["A-Z", "Amber", "Zest"]);
    expect(await inOrder("?sort=recommended")).toEqual(["A-Z", "Amber", "Zest"]);
  },
);
