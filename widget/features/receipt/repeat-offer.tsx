import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { t } from "../../../core/words/t.ts";
import { $cartBuild } from "../../state/partner-options.ts";

/** On the receipt that stands in for a host's cart, since a shopper may really want the same again. */
export function RepeatOffer({ uuid }: { uuid: string }): ReactElement | null {
  const { repeat } = useStore($cartBuild);
  if (repeat?.orderUuid !== uuid) return null;
  return (
    <p className="muted repeat-offer">
      {t("This is your earlier order of these items.")}{" "}
      <button type="button" className="text-link" onClick={repeat.build}>
        {t("Order them again")}
      </button>
    </p>
  );
}
