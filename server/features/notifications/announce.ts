import * as v from "valibot";
import type { WebhookEvent } from "../../../core/contract/staff/notifications.ts";
import { StaffOrder } from "../../../core/contract/staff/orders.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import { licenseLine } from "../../../core/rules/license.ts";
import { isFinal } from "../../../core/rules/reservation-status.ts";
import { catalogue, withLanguage } from "../../../core/words/catalogue.ts";
import { t } from "../../../core/words/t.ts";
import { groupCommit } from "../../db/group-commit.ts";
import type { OrderEvent } from "../../db/stored/messages.ts";
import { inLanguage } from "../../language.ts";
import type { Services } from "../../services.ts";
import { readOrder } from "../checkout/staff-order.ts";
import { mailTo } from "../outbox/compose.ts";
import { type Message, queueMessages } from "../outbox/queue.ts";
import { receiptLink } from "../reservations/receipt-link.ts";
import { catalogueAt } from "../stores/catalogues.ts";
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
  services: Services,
  event: OrderEvent,
  order: StaffOrder,
  uuid: string,
): Promise<Message[]> {
  const { db, mailer, settings, now } = services;
  const store = await requireStore(db, event.storeId);
  const { staff_emails, ...channels } = await notificationSettings(db, store);
  const staffWords = toStaff(event, order);
  // Nobody has proved the number, so it gets no text until staff act on the order.
  const byStaff = event.type !== "placed" && !staffWords && order.history.at(-1)?.actor !== "system";
  const ways = { mail: channels.mail_shoppers, sms: channels.text_shoppers && byStaff };

  const messages = await inLanguage(catalogueAt(store, order.language), async () => {
    const read = catalogue().query
      ? v.parse(StaffOrder, await readOrder(db, { store_id: store.id, id: order.id }, now()))
      : order;
    return forShopper(services, event, { store, order: read, uuid }, ways);
  });

  if (mailer && staffWords) {
    const action = { label: "Open the console", url: `${settings.publicUrl}/console` };
    messages.push(
      ...staff_emails.map((email) =>
        mailTo(email, store.id, { ...staffWords, fromName: store.name, action }),
      ),
    );
  }
  return messages;
}

async function forShopper(
  { db, mailer, sms, settings: { publicUrl } }: Services,
  event: OrderEvent,
  { store, order, uuid }: { store: Store; order: StaffOrder; uuid: string },
  ways: Record<"mail" | "sms", boolean>,
): Promise<Message[]> {
  // A till can go straight to the hand-over, and then "ready" is no news.
  const isPast =
    order.till && event.type === "status_changed" && event.status !== order.status && isFinal(order.status);
  const words = isPast ? null : toShopper(event, order);
  if (!words) return [];
  const receipt = await receiptLink(db, publicUrl, store, uuid);
  const messages: Message[] = [];

  if (mailer && ways.mail && order.customer.email) {
    const link = receipt && { action: { label: t("See your order"), url: receipt } };
    const footer = order.stop_marketing_path
      ? { label: t("Stop marketing messages"), url: withLanguage(publicUrl + order.stop_marketing_path) }
      : undefined;
    messages.push(
      mailTo(order.customer.email, store.id, {
        ...words,
        fromName: store.name,
        replyTo: storeAddress(store),
        ...link,
        notices: words.rows
          ? [licenseLine(order.store), order.store.warning].flatMap((notice) => notice ?? [])
          : [],
        footer,
      }),
    );
  }
  if (sms && ways.sms) {
    const { heading: subject } = words;
    const payload = {
      text: `${t("{label}: {value}", { label: store.name, value: subject })}. ${receipt ?? ""}`.trim(),
    };
    messages.push({ channel: "sms", store_id: store.id, recipient: order.customer.phone, subject, payload });
  }
  return messages;
}
