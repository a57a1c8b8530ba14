import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { t } from "../../../core/words/t.ts";
import { $route } from "../../state/route.ts";
import { $shopping } from "../location/shopping.ts";

/** These list a place of their own, or no stores. */
const NOT_NEARBY = /^\/(dispensaries|directory)/;

/** A place that could not be put on a map gets its whole state. */
export function RadiusNote(): ReactElement | null {
  const shopping = useStore($shopping);
  const { path } = useStore($route);
  if (!shopping || shopping.location.coordinates || NOT_NEARBY.test(path)) return null;
  const { storeFulfillmentType, storeSearchRadius } = shopping.preferences;
  if (storeFulfillmentType !== "pickup") return null;
  return (
    <p className="store-banner">
      {t(
        "We couldn’t place “{address}” on a map, so we’re showing all of {state}, not just {radius} miles around it. A zip code may help.",
        {
          address: shopping.address,
          state: shopping.location.state ?? t("its state"),
          radius: storeSearchRadius,
        },
      )}
    </p>
  );
}
