import * as v from "valibot";
import type { WebhookEvent } from "../../../core/contract/staff/notifications.ts";
import { StaffOrder } from "../../../core/contract/staff/orders.ts";
import type { Instant } from "../../../core/model/time.ts";
import { isFinal } from "../../../core/rules/reservation-status.ts";
import { groupCommit } from "../../db/group-commit.ts";
import type { OrderEvent } from "../../db/stored/messages.ts";
import type { Services } from "../../services.ts";
import { readOrder } from "../checkout/staff-order.ts";
import { mailTo } from "../outbox/compose.ts";
import { type Message, queueMessages } from "../outbox/queue.ts";
import { receiptLink } from "../reservations/receipt-link.ts";
import { requireStore } from "../stores/queries.ts";
import { tellTill } from "../tills/links.ts";
import { toShopper, toStaff } from "./order-letters.ts";
import { notificationSettings, storeAddress } from "./settings.ts";
import { storeWebhooks, webhookCall } from "./webhooks.ts";

const WEBHOOK_TYPES: Record<OrderEvent["type"], WebhookEvent> = {
  placed: "order.placed",
  status_changed: "order.status_changed",
  edited: "order.edited",
  step_undone: "order.step_undone",
  refunded: "order.refunded",
  arrived: "order.arrived",
  shopper_message: "order.message",
  staff_message: "order.message",
};

/** Replaces an order event in the outbox with a message for everyone who should hear of it. */
export async function announce(
  services: Services,
  outboxId: number,
  event: OrderEvent,
  happenedAt: Instant,
): Promise<void> {
  const messages = await messagesAbout(services, event, happenedAt);
  await groupCommit(services.db, async (transaction) => {
    const taken = await transaction
      .deleteFrom("outbox")
      .where("id", "=", outboxId)
      .returning("id")
      .executeTakeFirst();
    if (!taken) return;
    await tellTill(transaction, event, services.now());
    if (messages.length === 0) return;
    const { user_id } = await transaction
      .selectFrom("reservations")
      .select("user_id")
      .where("id", "=", event.reservationId)
      .executeTakeFirstOrThrow();
    await queueMessages(
      transaction,
      messages.map((message) => ({ ...message, user_id })),
      services.now(),
    );
  });
}

async function messagesAbout(services: Services, event: OrderEvent, happenedAt: Instant): Promise<Message[]> {
  const { db, now, mailer, sms } = services;
  const type = WEBHOOK_TYPES[event.type];
  const webhooks = (await storeWebhooks(db, event.storeId)).filter(
    ({ events, disabled }) => !disabled && events.includes(type),
  );
  if (!mailer && !sms && webhooks.length === 0) return [];

  const { uuid, ...stored } = await readOrder(
    db,
    { store_id: event.storeId, id: event.reservationId },
    now(),
  );
  const order = v.parse(StaffOrder, stored);
  const calls = webhooks.map((webhook) =>
    webhookCall(webhook, type, { status: event.status, order }, happenedAt),
  );
  return [...calls, ...(await forPeople(services, event, order, uuid))];
}

async function forPeople(
  { db, mailer, sms, settings: { publicUrl } }: Services,
  event: OrderEvent,
  order: StaffOrder,
  uuid: string,
): Promise<Message[]> {
  const store = await requireStore(db, event.storeId);
  const { staff_emails, mail_shoppers, text_shoppers } = await notificationSettings(db, store);
  // A till can go straight to the hand-over, and then "ready" is no news.
  const isPast =
    order.till && event.type === "status_changed" && event.status !== order.status && isFinal(order.status);
  const [shopperWords, staffWords] = [isPast ? null : toShopper(event, order), toStaff(event, order)];
  const receipt = await receiptLink(db, publicUrl, store, uuid);
  const messages: Message[] = [];

  if (mailer && shopperWords && mail_shoppers && order.customer.email) {
    const link = receipt && { action: { label: "See your order", url: receipt } };
    messages.push(
      mailTo(order.customer.email, store.id, {
        ...shopperWords,
        fromName: store.name,
        replyTo: storeAddress(store),
        ...link,
        footer: order.stop_marketing_path
          ? { label: "Stop marketing messages", url: publicUrl + order.stop_marketing_path }
          : undefined,
      }),
    );
  }
  // Nobody has proved the number, so it gets no text until staff act on the order.
  const byStaff = event.type !== "placed" && !staffWords && order.history.at(-1)?.actor !== "system";
  if (sms && shopperWords && text_shoppers && byStaff) {
    const { heading: subject } = shopperWords;
    const payload = { text: `${store.name}: ${subject}. ${receipt ?? ""}`.trim() };
    messages.push({ channel: "sms", store_id: store.id, recipient: order.customer.phone, subject, payload });
  }
  if (mailer && staffWords) {
    const action = { label: "Open the console", url: `${publicUrl}/console` };
    messages.push(
      ...staff_emails.map((email) =>
        mailTo(email, store.id, { ...staffWords, fromName: store.name, action }),
      ),
    );
  }
  return messages;
}
