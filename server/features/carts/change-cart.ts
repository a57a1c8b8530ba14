import type { CustomerType } from "../../../core/model/customer-type.ts";
import type { Store } from "../../../core/model/store.ts";
import type { CartRow, Db } from "../../db/tables.ts";
import { giveWay } from "../../give-way.ts";
import type { Services } from "../../services.ts";
import type { Visitor } from "../auth/visitor.ts";
import { noteRemovals } from "../rewards/bag-rewards.ts";
import { requireStore } from "../stores/queries.ts";
import { checkBag, type PricedBag, priceBag } from "./bag.ts";
import { withCustomerType } from "./customer-type.ts";
import { type PresentedCart, presentCart } from "./present.ts";
import { type CartStart, insertCart, lockCart, pending, saveCart } from "./queries.ts";
import { changeFlags, NO_CHANGE, noteSavings } from "./seen-savings.ts";

export interface CartChange {
  /** Set first, since it decides which lines may go in. */
  customerType?: CustomerType | null | undefined;
  /** Writes lines or rewards. */
  lines?: (transaction: Db, store: Store, cart: CartRow) => Promise<void>;
  /** Answers with the cart's own fields as they should be. */
  fields?: (store: Store, cart: CartRow) => CartRow;
  /** May throw, to undo the change in the light of its price. */
  check?: (bag: PricedBag) => void;
  /** The shopper knows of any special that changed, and of any reward that was removed. */
  acknowledges?: boolean;
}

/** Changes the cart with this uuid, or a new one, all or nothing. Answers with the cart as it then stands. */
export async function changeCart(
  services: Services,
  visitor: Visitor,
  target: string | CartStart,
  change: CartChange,
): Promise<PresentedCart> {
  // A large bag takes long to price, and cannot stop halfway.
  await giveWay();
  const now = services.now();
  const bag = await services.db.transaction().execute(async (transaction) => {
    const held = await (typeof target === "string"
      ? lockCart(transaction, target, visitor, now)
      : insertCart(transaction, await requireStore(transaction, target.store_id), target, now));
    // A shopper who changes a guest's bag makes it their own.
    const before = await priceBag(transaction, pending({ ...held, user_id: visitor?.id ?? null }), now);
    const cart = withCustomerType(before.store, before.cart, change.customerType);

    await change.lines?.(transaction, before.store, cart);
    const after = await priceBag(transaction, change.fields?.(before.store, cart) ?? cart, now);
    change.check?.(after);
    const seen_savings = noteSavings(after, change.acknowledges ? NO_CHANGE : changeFlags(before));
    const rewards = await noteRemovals(transaction, after.rewards, change.acknowledges ?? false);
    return { ...after, rewards, cart: await saveCart(transaction, { ...after.cart, seen_savings }) };
  });
  await giveWay();
  return presentCart(services, await checkBag(services.db, bag, now));
}
