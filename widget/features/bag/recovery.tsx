import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { t } from "../../../core/words/t.ts";
import { MESSAGES } from "../../copy/messages.ts";
import { $keptCart, reloadBag } from "../../state/bag.ts";
import { Banner } from "../../ui/states.tsx";
import { isClosed } from "./schedule.ts";

const RETRY_MS = 10_000;

/**
 * Asks again while the shopper waits on the store, the connection or an order that had no answer.
 * At no other time, or a total could change under their finger.
 */
export function useRecovery(cart: Cart, awaitsOrder = false): void {
  const isWaiting = useStore($keptCart).status === "failed" || isClosed(cart) || awaitsOrder;
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => document.hidden || reloadBag(), RETRY_MS);
    return () => clearInterval(timer);
  }, [isWaiting]);
}

/** The bag and the form stay on screen through an outage, beside this. */
export function Outage(): ReactElement | null {
  if (useStore($keptCart).status !== "failed") return null;
  return (
    <Banner>
      <p>{MESSAGES.fetchFailed}</p>
      <button type="button" className="text-link" onClick={reloadBag}>
        {t("Try again")}
      </button>
    </Banner>
  );
}
