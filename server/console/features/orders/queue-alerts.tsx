import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { useShop } from "../../api/session.ts";
import { Notice } from "../../ui/states.tsx";
import { $audio, $muted } from "./chime.ts";
import { $isOffline, $queue } from "./live-queue.ts";
import { needsStaff } from "./news.ts";

const [ARRIVAL] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/** Above every screen, because each means that orders would be missed. */
export function QueueAlerts(): ReactElement {
  const { store } = useShop();
  const [audio, muted] = [useStore($audio), useStore($muted)];
  return (
    <>
      {useStore($isOffline) && (
        <Notice tone="danger">The server is not answering, so new orders will not show. Still trying.</Notice>
      )}
      {ARRIVAL?.type === "reload" && !audio && !muted && (
        <Notice tone="warning">New orders make no sound until you tap or click this page.</Notice>
      )}
      {store.ordering_paused && (
        <Notice tone="warning">Ordering is paused. Shoppers cannot check out.</Notice>
      )}
    </>
  );
}

export function WaitingCount(): ReactElement | null {
  const count = useStore($queue)?.filter(needsStaff).length;
  if (!count) return null;
  return (
    <span className="count">
      {count}
      <span className="unseen"> waiting</span>
    </span>
  );
}
