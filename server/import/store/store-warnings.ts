import type { ScheduledMode } from "../../../core/model/fulfilment.ts";
import type { Store } from "../../../core/model/store.ts";
import { deliveryStrategy, storePoint } from "../../../core/rules/delivery.ts";
import { hasOpenDay } from "../../../core/rules/hours.ts";
import { modeSettings, offeredModes } from "../../../core/rules/mode-settings.ts";
import { providerProblem } from "../../../core/rules/rewards.ts";

/** What stands between a valid store and its first order. */
export function storeWarnings(store: Store): string[] {
  const warnings = orderingWarnings(store);
  if (store.allowed_origins.length === 0) {
    warnings.push(
      'No site may embed this menu yet. Add "allowed_origins": ["https://your-site.example"] to the record and import it again.',
    );
  }
  const rewardsProblem = providerProblem(store.crm_integration?.crm_provider);
  if (rewardsProblem) warnings.push(`Rewards are off. ${rewardsProblem}`);
  return warnings;
}

export function orderingWarnings(store: Store): string[] {
  const never = "This store can never take an order";
  if (store.ordering_paused) return ["Ordering is paused."];
  const modes = offeredModes(store);
  if (modes.length === 0) return [`${never}: pickup and delivery are both off.`];

  const blocked = modes.flatMap((mode) => {
    const obstacle = obstacleTo(store, mode);
    return obstacle ? [{ mode, obstacle }] : [];
  });
  if (blocked.length === modes.length) return [`${never}: ${blocked.map((it) => it.obstacle).join("; ")}.`];
  return blocked.map(({ mode, obstacle }) => `Shoppers cannot order for ${mode}: ${obstacle}.`);
}

function obstacleTo(store: Store, mode: ScheduledMode): string | null {
  const { hours, minLead, maxLead } = modeSettings(store, mode);
  if (!hasOpenDay(hours)) return `${mode}_hours has no open day`;
  if (minLead > maxLead) return `${mode}_min_lead_time_minutes is above ${mode}_max_lead_time_minutes`;
  return mode === "delivery" ? deliveryObstacle(store) : null;
}

function deliveryObstacle(store: Store): string | null {
  switch (deliveryStrategy(store)) {
    case "zipcode":
      return store.delivery_zipcodes.length > 0 ? null : "delivery_zipcodes is empty";
    case "geofence":
      return store.delivery_geofences.length > 0 ? null : "delivery_geofences is empty";
    case "radius":
      return store.delivery_radius && storePoint(store)
        ? null
        : "a radius needs delivery_radius, lat and long";
  }
}
