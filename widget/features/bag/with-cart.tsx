import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { $keptCart, type BagProps, reloadBag } from "../../state/bag.ts";
import { $counts } from "../../state/bag-counts.ts";
import { page } from "../../state/page.ts";
import { $orderSearch } from "../../state/sent-order.ts";
import { EmptyState, Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { ShopLink } from "../common/shop-link.tsx";
import { RecentOrders } from "./recent-orders.tsx";

interface WithCartProps {
  children: (bag: BagProps) => ReactElement;
}

/** Draws its child once there is a cart, and the bag's other states until then. */
export function WithCart({ children }: WithCartProps): ReactElement {
  const { cart, status } = useStore($keptCart);
  const isFilling = useStore($counts).length > 0;
  const search = useStore($orderSearch);
  if (cart)
    return (
      <WithStore key={cart.uuid} cart={cart}>
        {children}
      </WithStore>
    );
  if (status === "failed" || search === "failed") return <LoadFailure onRetry={reloadBag} />;
  if (status === "loading" || search === "busy" || isFilling) return <Spinner />;
  return (
    <EmptyState icon="bag" text={t("Your bag is empty. Tap to explore all local cannabis products!")}>
      <ShopLink className="button primary">{t("Shop all products")}</ShopLink>
      <RecentOrders />
    </EmptyState>
  );
}

function WithStore({ cart, children }: WithCartProps & { cart: Cart }): ReactElement {
  const { id } = cart.store;
  const { data, error, reload } = useQuery("GET /stores/:id", { params: { id } });
  const store = [data?.store, page().store].find((known) => known?.id === id);
  if (store) return children({ cart, store });
  return error ? <LoadFailure onRetry={reload} /> : <Spinner />;
}
