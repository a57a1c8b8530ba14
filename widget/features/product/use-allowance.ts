import { useStore } from "@nanostores/react";
import { useEffect, useState } from "react";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { customerTypeAt } from "../../../core/model/customer-type.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { $customerType } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { loadAllMessages } from "../../api/words.ts";
import { $keptCart } from "../../state/bag.ts";

/** Too large for the first view, so a card loads them beside its product. */
export type LimitRules = typeof import("./limit-room.ts");

export interface Allowance {
  /** The highest count that the bag may hold, with what it holds already. */
  most: number;
  /** Which limit allows no more. */
  reason: string | null;
}

/** What the store's legal limits leave for each weight of a product. Until that is known, the server alone refuses. */
export function useAllowance(
  store: PublicStore,
  id: number,
  given?: LimitRules,
): (weight: Weight) => Allowance {
  const bag = useStore($keptCart).cart;
  const cart = bag?.store.id === store.id ? bag : null;
  const customerType = customerTypeAt(store, useStore($customerType));
  const skip = !store.cart_limit_policy?.cart_limit_rules.length;
  const { data } = useQuery("GET /products/:id", { params: { id }, query: { store_id: store.id } }, { skip });
  const [loaded, setLoaded] = useState<LimitRules>();
  const rules = given ?? loaded;
  useEffect(() => {
    if (!skip && !rules)
      Promise.all([import("./limit-room.ts"), loadAllMessages()]).then(
        ([found]) => setLoaded(found),
        () => {},
      );
  }, [skip, rules]);
  return (weight) =>
    (data && rules?.allowanceOf(store, cart, customerType, data.product, weight)) ?? {
      most: Infinity,
      reason: null,
    };
}
