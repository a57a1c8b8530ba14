import { expect } from "vitest";
import { openShop } from "../../../support/shop.ts";
import { signIn } from "../../../support/staff.ts";

export const IMPORTS = "/staff/stores/1/imports";

/** An empty shop, its owner, and the steps of an import. Each step answers with the import. */
export async function importingShop(options) {
  const shop = await openShop({ products: [], ...options });
  const owner = await signIn(shop);
  const importIn = ({ status, body }) => {
    expect(status, body.error).toBe(200);
    return body.import;
  };
  const steps = {
    upload: async (file) => importIn(await owner.upload(`${IMPORTS}?file_name=menu.csv`, file)),
    choose: async ({ id }, choices) => importIn(await owner.put(`${IMPORTS}/${id}/choices`, choices)),
    apply: async ({ id }) => importIn(await owner.upload(`${IMPORTS}/${id}/apply`)),
    look: async ({ id }) => importIn(await owner.request(`${IMPORTS}/${id}`)),
  };
  return {
    ...shop,
    ...steps,
    owner,
    async importFile(file, choices) {
      const uploaded = await steps.upload(file);
      return steps.apply(choices ? await steps.choose(uploaded, choices) : uploaded);
    },
    menu: async () => (await shop.read("/stores/1/menu_products?per_page=100")).products,
  };
}
