import { Webhook as Signer } from "standardwebhooks";
import type { Webhook, WebhookEvent } from "../../../core/contract/staff/notifications.ts";
import type { Instant } from "../../../core/model/time.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import type { Payloads } from "../../db/stored/messages.ts";
import { storedWebhookEvents } from "../../db/stored/messages.ts";
import type { Db } from "../../db/tables.ts";
import { ComeBackLater, retryAfter, Undeliverable } from "../../providers/undeliverable.ts";
import type { Services } from "../../services.ts";
import type { Message } from "../outbox/queue.ts";

export async function storeWebhooks(db: Db, storeId: number): Promise<(Webhook & { store_id: number })[]> {
  const rows = await db
    .selectFrom("webhooks")
    .select(["id", "store_id", "url", "events", "disabled_at"])
    .where("store_id", "=", storeId)
    .orderBy("id")
    .execute();
  return rows.map((row) => ({
    ...row,
    url: keyringOf(db).open(row.url),
    events: storedWebhookEvents.read(row.events),
    disabled: row.disabled_at !== null,
  }));
}

export function webhookCall(
  webhook: Webhook & { store_id: number },
  type: WebhookEvent | "ping",
  data: object,
  at: Instant,
): Message {
  const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });
  // The log shows only the host, since a bridge's path may be its secret.
  const recipient = new URL(webhook.url).host;
  return {
    channel: "webhook",
    store_id: webhook.store_id,
    recipient,
    subject: type,
    payload: { webhookId: webhook.id, body },
  };
}

/** The address is read at each attempt, so correcting it rescues the calls that wait. */
export async function callWebhook(
  { db, now, guardedFetch }: Services,
  id: string,
  { webhookId, body }: Payloads["webhook"],
): Promise<void> {
  const webhook = await db.selectFrom("webhooks").selectAll().where("id", "=", webhookId).executeTakeFirst();
  if (!webhook) throw new Undeliverable("The webhook was deleted.");
  if (webhook.disabled_at !== null) throw new Undeliverable("The webhook is switched off.");
  const sentAt = new Date(now());
  const { ok, status, headers } = await guardedFetch(keyringOf(db).open(webhook.url), {
    method: "POST",
    body,
    timeoutMs: 15_000,
    headers: {
      "content-type": "application/json",
      "user-agent": "Coldframe",
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1000)),
      "webhook-signature": new Signer(keyringOf(db).open(webhook.secret)).sign(id, sentAt, body),
    },
  });
  if (ok) return;
  const refusal = `The receiver answered ${status}.`;
  if (status !== 410) throw new ComeBackLater(refusal, retryAfter(headers, now()));
  // Unless the address was corrected meanwhile.
  const gone = { id: webhookId, url: webhook.url };
  await db
    .updateTable("webhooks")
    .set({ disabled_at: now() })
    .where((row) => row.and(gone))
    .execute();
  throw new Undeliverable(`${refusal} The webhook is now switched off.`);
}
