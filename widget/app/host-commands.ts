import * as v from "valibot";
import { defaultWeight } from "../../core/rules/quantity.ts";
import { t } from "../../core/words/t.ts";
import { isRoute } from "../../sdk/protocol/route.ts";
import type { CommandName } from "../../sdk/protocol/to-frame.ts";
import { api } from "../api/request.ts";
import { MESSAGES } from "../copy/messages.ts";
import { $keptCart, inTurn } from "../state/bag.ts";
import { findLine, setLine } from "../state/bag-lines.ts";
import { openBag } from "../state/dialogs.ts";
import { notify } from "../state/notices.ts";
import { canShopAt, page, profile } from "../state/page.ts";
import { PATHS } from "../state/paths.ts";
import { navigate } from "../state/route.ts";
import { currentShop } from "../state/shop.ts";
import { BagItem, read, refuse, WholeNumber } from "./host-input.ts";
import { loadModule } from "./lazy-modules.ts";

const Route = v.custom<string>(isRoute, 'Must be a path such as "/menu/flower"');

const Addition = v.object({ ...BagItem.entries, storeId: v.nullish(WholeNumber) });

async function addToBag(input: unknown): Promise<void> {
  const { productId, priceId, count, storeId } = read(Addition, input);
  if (storeId && !page().storeIds.includes(storeId))
    refuse("invalid_command", `storeId: This menu does not sell from store ${storeId}.`);
  const store = (await currentShop(storeId)) ?? askForStore();
  if (!canShopAt(store)) refuse("shopping_disabled", MESSAGES.shoppingDisabled);
  const { product } = await api("GET /products/:id", {
    params: { id: productId },
    query: { store_id: store.id },
  });
  const weight =
    priceId ?? defaultWeight(product.kind, product.available_weights) ?? product.available_weights[0];
  if (!weight)
    refuse(
      "quantity_unavailable",
      t("{product} is no longer available at {store}.", { product: product.name, store: store.name }),
    );

  const inBag = await inTurn(async () => findLine($keptCart.get().cart, productId, weight)?.count);
  await setLine({ storeId: store.id, productId, weight, count: count ?? inBag ?? 1 });
  if (profile().opensBagAfterAdd) openBag();
}

function askForStore(): never {
  const message = t("Choose a store first.");
  if (profile().storePath) {
    navigate(PATHS.stores);
    notify(message);
  }
  return refuse("invalid_command", message);
}

/** The page's button gives no sign of a refusal, so the menu does. A developer's mistake is not theirs to read. */
function tellShopper(error: Error & { code?: string }): never {
  if (error.code !== "invalid_command") notify(error.message);
  throw error;
}

/** What the host page may ask for. Each is safe to repeat, since an answer can be lost. */
export const COMMANDS: Record<Exclude<CommandName, "popRoute">, (input: unknown) => unknown> = {
  navigate: (input) => navigate(read(Route, input)),
  openBag,
  addToBag: (input) => addToBag(input).catch(tellShopper),
  buildCart: async (input) => (await loadModule("build-cart")).buildCart(input),
};
