import type { ReactElement } from "react";
import type { LedgerEntry, RewardBalance } from "../../../core/contract/rewards.ts";
import { messages, t } from "../../../core/words/t.ts";
import { type Query, useQuery } from "../../api/use-query.ts";
import { bold, rich } from "../../copy/rich.ts";
import { storeDate } from "../../copy/store-date.ts";
import { page } from "../../state/page.ts";
import { Detail } from "../../ui/detail.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { Pending } from "../common/pending.tsx";
import { pointsIn } from "./words.ts";

const ENTRY_WORDS: Record<LedgerEntry["kind"], string> = messages({
  joined: "For joining",
  earned: "Earned on order",
  spent: "Spent on order",
  returned: "Returned from order",
  refunded: "Taken back on refunded order",
  adjusted: "Changed by the store",
});

/** The shopper's programs at the stores that this page sells from. */
export function useBalances(): Query<RewardBalance[]> {
  const { data, ...query } = useQuery("GET /users/reward_balances", {}, { personal: true, freshMs: 0 });
  return { ...query, data: data?.reward_balances.filter(({ store }) => page().storeIds.includes(store.id)) };
}

export function balanceLabel({ points, points_label }: RewardBalance): string | null {
  return points === null ? null : pointsIn(points_label, points);
}

export function Balances(): ReactElement {
  const query = useBalances();
  if (!query.data) return <Pending query={query} />;
  if (query.data.length === 0)
    return <EmptyState icon="tag" text={t("Where a store has a program, you can join it from your bag.")} />;
  return (
    <div className="stack">
      {query.data.map((balance) => (
        <Balance key={balance.store.id} balance={balance} />
      ))}
    </div>
  );
}

function Balance({ balance }: { balance: RewardBalance }): ReactElement {
  const { store, entries, points_label } = balance;
  const total = balanceLabel(balance);
  return (
    <section className="panel stack">
      <h2>{store.name}</h2>
      <p>
        {total
          ? rich("<b>{points}</b> to spend from your bag.", { points: total, b: bold })
          : t("Open your bag to see and spend your balance.")}
      </p>
      {entries.map(({ id, kind, points, reservation_id, created_at }) => (
        <Detail
          key={id}
          icon={points < 0 ? "bag" : "check"}
          title={`${points < 0 ? "−" : "+"}${pointsIn(points_label, Math.abs(points))}`}
        >
          <span>
            {ENTRY_WORDS[kind]} {reservation_id && `#${reservation_id} `}·{" "}
            {storeDate(created_at, store.time_zone_identifier)}
          </span>
        </Detail>
      ))}
    </section>
  );
}
