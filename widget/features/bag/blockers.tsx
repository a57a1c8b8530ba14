import type { ReactElement } from "react";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { removeUnavailable } from "../../state/bag-lines.ts";
import { Banner } from "../../ui/states.tsx";

/** Why the server would refuse this bag, in its own words. */
export function Blockers({ cart }: { cart: Cart }): ReactElement[] {
  return cart.checkout_blockers.map(({ code, message }) => (
    <Banner key={code}>
      <p>{message}</p>
      {code === "products_unavailable" && (
        <button type="button" className="button" onClick={removeUnavailable}>
          Remove unavailable items
        </button>
      )}
    </Banner>
  ));
}
