import { type ReactElement, useEffect, useRef, useState } from "react";
import type { Reservation } from "../../../core/contract/reservations.ts";
import { t } from "../../../core/words/t.ts";
import { expireQueries } from "../../api/query-cache.ts";
import { api } from "../../api/request.ts";
import { scrollToTop } from "../../host/scrolling.ts";
import { rootElement } from "../../state/root.ts";
import { Banner } from "../../ui/states.tsx";
import { useOrderAction } from "./use-live-order.ts";

export function CancelOrder({ order }: { order: Reservation }): ReactElement | null {
  const [isAsking, setAsking] = useState(false);
  const { isBusy, refusal, run } = useOrderAction(order);
  const keep = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isAsking) keep.current?.focus();
  }, [isAsking]);

  const cancel = async (): Promise<void> => {
    if (!(await run(() => api("DELETE /guest_carts/:uuid", { params: { uuid: order.uuid } })))) return;
    // The stock goes back on the menu.
    expireQueries();
    // These buttons vanish, and on a phone the news is two screens above them.
    rootElement().querySelector<HTMLElement>("main h1")?.focus({ preventScroll: true });
    scrollToTop();
  };
  const problem = refusal && <Banner>{refusal}</Banner>;
  if (!order.can_cancel) return problem || null;
  if (!isAsking) {
    return (
      <button type="button" className="button quiet danger" onClick={() => setAsking(true)}>
        {t("Cancel order")}
      </button>
    );
  }
  return (
    <fieldset>
      <legend>{t("Cancel this order? This cannot be undone.")}</legend>
      {problem}
      <div className="field-pair">
        <button type="button" className="button" ref={keep} onClick={() => setAsking(false)}>
          {t("Keep order")}
        </button>
        <button type="button" className="button danger" aria-busy={isBusy} onClick={cancel}>
          {t("Yes, cancel")}
        </button>
      </div>
    </fieldset>
  );
}
