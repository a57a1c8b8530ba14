import { type ReactElement, useEffect } from "react";
import { formatMoney } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { storeDate } from "../../copy/store-date.ts";
import { cashBackName } from "../../state/page.ts";
import { refreshUser } from "../../state/session.ts";
import { Detail } from "../../ui/detail.tsx";
import { Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { STATUS_WORDS } from "./words.ts";

const POLL_MS = 3000;

export function Earnings(): ReactElement {
  const { data, error, reload } = useQuery(
    "GET /users/brand_discounts",
    { query: {} },
    { personal: true, freshMs: 0 },
  );
  const isPaying = data?.brand_discounts.some(({ status }) => status === "paying");
  // biome-ignore lint/correctness/useExhaustiveDependencies: `reload` is new on every render and always the same query
  useEffect(() => {
    if (!isPaying) return;
    const timer = setInterval(() => document.hidden || void reload(), POLL_MS);
    return () => {
      clearInterval(timer);
      // The header's badge follows the ledger.
      void refreshUser();
    };
  }, [isPaying]);
  if (!data) return error ? <LoadFailure onRetry={reload} /> : <Spinner />;
  return (
    <section className="panel stack">
      <h2>{cashBackName()}</h2>
      <p className="muted">
        {data.total > 0
          ? t("{amount} in all.", { amount: formatMoney(data.total) })
          : t("Nothing yet. Look for cash back on the menu, and order while signed in.")}
      </p>
      {data.brand_discounts.map(
        ({ reservation_id, store_name, time_zone_identifier, amount, status, paid_at }) => (
          <Detail
            key={reservation_id}
            icon={status === "paid" ? "check" : status === "cancelled" ? "close" : "clock"}
            title={t("{amount} on order #{id}", { amount: formatMoney(amount), id: reservation_id })}
          >
            <span>{store_name}</span>
            <span>
              {paid_at
                ? t("Sent to your bank on {date}", { date: storeDate(paid_at, time_zone_identifier) })
                : STATUS_WORDS[status]}
            </span>
          </Detail>
        ),
      )}
    </section>
  );
}
