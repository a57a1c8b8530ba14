import type { ReactElement } from "react";
import type { Reservation } from "../../../core/contract/reservations.ts";
import { balanceWords, describeEdit } from "../../../core/rules/edit-words.ts";
import { clockLabel, dateLabel } from "../../../core/rules/time-labels.ts";
import { t } from "../../../core/words/t.ts";

/** What staff changed since the order was placed, the latest first. */
export function Changes({ order }: { order: Reservation }): ReactElement | null {
  const zone = order.store.time_zone_identifier;
  if (order.edits.length === 0) return null;
  return (
    <section className="panel stack order-changes" aria-label={t("Changes to your order")} aria-live="polite">
      <h2>{t("The store changed your order")}</h2>
      {order.balance_due > 0 && <strong>{balanceWords(order)}</strong>}
      {[...order.edits].reverse().map((edit) => {
        const at = Date.parse(edit.created_at);
        return (
          <div key={edit.id}>
            <p className="muted">
              {dateLabel(at, zone)}, {clockLabel(at, zone)}
            </p>
            <ul>
              {describeEdit(edit, zone).map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
            {edit.note && <p className="prose">{t("“{text}”", { text: edit.note })}</p>}
          </div>
        );
      })}
    </section>
  );
}
