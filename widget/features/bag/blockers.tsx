import type { ReactElement } from "react";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { t } from "../../../core/words/t.ts";
import { Banner } from "../../ui/states.tsx";
import { openAlerts } from "./alert-state.ts";

export type Blocker = Cart["checkout_blockers"][number];

/** The address form says these itself. */
export function isAboutAddress({ code }: Blocker): boolean {
  return code === "address_required" || code === "cannot_deliver";
}

/** Why the server would refuse this bag, in its own words. */
export function Blockers({ blockers }: { blockers: Blocker[] }): ReactElement[] {
  return blockers
    .filter((blocker) => !isAboutAddress(blocker))
    .map(({ code, message }) => (
      <Banner key={message}>
        <p>{message}</p>
        {code === "products_unavailable" && (
          <button type="button" className="text-link" onClick={openAlerts}>
            {t("Review changes")}
          </button>
        )}
      </Banner>
    ));
}
