import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { useShop } from "../../api/session.ts";
import { Notice } from "../../ui/states.tsx";
import { $isOffline, $queue } from "./live-queue.ts";
import { needsStaff } from "./news.ts";

/** Above every screen, because either means that no orders are coming in. */
export function QueueAlerts(): ReactElement {
  const { store } = useShop();
  return (
    <>
      {useStore($isOffline) && (
        <Notice tone="danger">The server is not answering, so new orders will not show. Still trying.</Notice>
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
