import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { $bag, reloadBag } from "../../state/bag.ts";
import { lastOrderUuid } from "../../state/last-order.ts";
import { PATHS } from "../../state/paths.ts";
import { EmptyState, Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";

/** Draws its child once there is a cart, and the bag's other states until then. */
export function WithCart({ children }: { children: (cart: Cart) => ReactElement }): ReactElement {
  const { cart, status } = useStore($bag);
  if (status === "loading") return <Spinner />;
  if (status === "failed") return <LoadFailure onRetry={reloadBag} />;
  if (cart) return children(cart);
  return (
    <EmptyState icon="bag" text="Your bag is empty. Tap to explore all local cannabis products!">
      <Link className="button primary" href={PATHS.menu}>
        Shop all products
      </Link>
      {lastOrderUuid() && (
        <Link className="button quiet" href={PATHS.receipt}>
          View your last order
        </Link>
      )}
    </EmptyState>
  );
}
