import type { ScheduledMode } from "../../../core/model/fulfilment.ts";
import type { Store } from "../../../core/model/store.ts";
import { offeredModes } from "../../../core/rules/mode-settings.ts";

export function presentStore(
  store: Store,
): Store & { reservation_modes: ScheduledMode[]; currency: "USD" | "CAD" } {
  return {
    ...store,
    reservation_modes: offeredModes(store),
    currency: store.country_code === "CA" ? "CAD" : "USD",
  };
}
