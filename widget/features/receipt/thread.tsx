import { type FormEvent, type ReactElement, useState } from "react";
import type { Reservation } from "../../../core/contract/reservations.ts";
import { clockLabel, dayLabel } from "../../../core/rules/time-labels.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { Field } from "../../ui/field.tsx";
import { useOrderAction } from "./use-live-order.ts";

/** Messages between the shopper and the store about one order. */
export function Thread({ order }: { order: Reservation }): ReactElement | null {
  const [draft, setDraft] = useState("");
  const { isBusy, refusal, run } = useOrderAction(order);
  const { store, uuid, messages } = order;
  if (!order.can_message && messages.length === 0) return null;

  const zone = store.time_zone_identifier;
  const when = (instant: number): string =>
    `${dayLabel(instant, Date.now(), zone)}, ${clockLabel(instant, zone)}`;
  const onSubmit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const body = draft.trim();
    if (!body) return;
    const isSent = await run(() =>
      api("POST /users/reservations/:uuid/messages", { params: { uuid }, body: { body } }),
    );
    if (isSent) setDraft((latest) => (latest === draft ? "" : latest));
  };

  return (
    <section className="panel stack">
      <h2>{t("Messages")}</h2>
      <div className="thread" role="log" aria-label={t("Conversation")}>
        {messages.length === 0 && (
          <p className="muted">
            {t("Questions about this order? Replies from {store} appear here.", { store: store.name })}
          </p>
        )}
        {messages.map(({ id, sender, body, created_at }) => (
          <div key={id} className={`bubble ${sender}`}>
            <p className="prose">{body}</p>
            <small className="muted">
              {sender === "staff" ? store.name : t("You")} · {when(Date.parse(created_at))}
            </small>
          </div>
        ))}
      </div>
      {order.can_message && (
        <form className="inline-form" onSubmit={onSubmit}>
          <Field
            label={t("Message the store")}
            hideLabel
            placeholder={t("Write a message")}
            maxLength={500}
            value={draft}
            error={refusal}
            onChange={(event) => setDraft(event.currentTarget.value)}
          />
          <button type="submit" className="button" aria-busy={isBusy}>
            {t("Send")}
          </button>
        </form>
      )}
    </section>
  );
}
