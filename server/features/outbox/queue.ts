import { createHash, randomUUID } from "node:crypto";
import type { Instant } from "../../../core/model/time.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import type { Channel } from "../../db/staff-tables.ts";
import type { OrderEvent, Payloads } from "../../db/stored/messages.ts";
import { storedPayloads } from "../../db/stored/messages.ts";
import type { Db } from "../../db/tables.ts";

export type Message = {
  [C in keyof Payloads]: {
    channel: C;
    /** Null for mail about an account, which no store's log shows. */
    store_id: number | null;
    /** The shopper whose details it holds, so that it goes with their account. */
    user_id?: number | null;
    recipient: string;
    /** What the delivery log calls it. */
    subject: string;
    payload: Payloads[C];
  };
}[keyof Payloads];

/** Call it in the transaction that made the change, so that a message exists exactly when the change does. */
export async function queueMessages(db: Db, messages: Message[], now: Instant): Promise<void> {
  if (messages.length === 0) return;
  const rows = messages.map((message) => ({
    ...message,
    uuid: randomUUID(),
    lane: laneOf(message),
    payload: payloadText(db, message.channel, message.payload),
    due_at: now,
    created_at: now,
  }));
  await db.insertInto("outbox").values(rows).execute();
}

/** One insert. Who hears of the event is worked out later, off the shopper's request. */
export function queueOrderEvent(transaction: Db, event: OrderEvent, now: Instant): Promise<void> {
  return queueMessages(
    transaction,
    [{ channel: "order_event", store_id: event.storeId, recipient: "", subject: event.type, payload: event }],
    now,
  );
}

function payloadText<C extends Channel>(db: Db, channel: C, payload: Payloads[C]): string {
  const text = storedPayloads[channel].write(payload);
  // The others hold medical numbers and sign-in links.
  return channel === "order_event" || channel === "till" ? text : keyringOf(db).seal(text);
}

function laneOf(message: Message): string {
  if (message.channel === "webhook") return `${message.payload.webhookId}`;
  return createHash("sha256").update(`${message.store_id} ${message.recipient}`).digest("hex").slice(0, 8);
}
