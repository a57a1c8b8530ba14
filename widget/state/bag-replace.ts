import type { Cart } from "../../core/contract/cart-shapes.ts";
import { api } from "../api/request.ts";
import { trackLineChange } from "./analytics.ts";
import { $keptCart, acceptCart, cartUuid, inTurn } from "./bag.ts";
import type { LineChange } from "./bag-counts.ts";
import { sendLine } from "./bag-lines.ts";
import { changeCart, saveHandover } from "./cart-changes.ts";

/** Starts a bag at another store. The old one goes only once the line is in. Rejects with a refusal. */
export async function replaceBag(line: LineChange): Promise<void> {
  const old = $keptCart.get().cart;
  await inTurn(async () => switchCart(await sendLine(null, line)));
  // A store that does not offer it refuses, and the bag shows its own way instead.
  if (old) await saveHandover(old).catch(() => {});
}

/** Keeps the shopper's choices. */
export async function emptyBag(old: Cart): Promise<void> {
  await changeCart((cart_uuid) =>
    api("PUT /cart_products", { body: { cart_uuid, store_id: old.store.id, products: [] } }),
  );
  for (const line of old.products) trackLineChange(line, undefined, old.store);
}

/** Puts a filled cart in the place of the bag's. Call it in the bag's turn. */
export function switchCart(cart: Cart): void {
  const [old, uuid] = [$keptCart.get().cart, cartUuid()];
  // A cart that nobody holds the id of harms nothing.
  if (uuid && uuid !== cart.uuid) api("DELETE /carts", { body: { uuid } }).catch(() => {});
  acceptCart(cart);
  if (old) for (const line of old.products) trackLineChange(line, undefined, old.store);
  for (const line of cart.products) trackLineChange(undefined, line, cart.store);
}
