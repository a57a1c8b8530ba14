import { randomBytes } from "node:crypto";
import * as calls from "../../../core/contract/staff/notifications.ts";
import { ApiError, notFound } from "../../api-error.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import { storedNotificationSettings, storedWebhookEvents } from "../../db/stored/messages.ts";
import { notificationSettings } from "../../features/notifications/settings.ts";
import { storeWebhooks, webhookCall } from "../../features/notifications/webhooks.ts";
import { mailTo } from "../../features/outbox/compose.ts";
import { queueMessages } from "../../features/outbox/queue.ts";
import { requireStore } from "../../features/stores/queries.ts";
import { type Route, route } from "../route.ts";

const MAX_WEBHOOKS = 20;

export const notificationRoutes: Route[] = [
  route(calls.getNotificationSettings, async ({ params }, { db }) => ({
    settings: await notificationSettings(db, await requireStore(db, params.store_id)),
  })),

  route(calls.saveNotificationSettings, async ({ params, body }, { db }) => {
    const settings = storedNotificationSettings.write(body.settings);
    await db
      .insertInto("notification_settings")
      .values({ ...params, settings })
      .onConflict((conflict) => conflict.column("store_id").doUpdateSet({ settings }))
      .execute();
    return body;
  }),

  route(calls.sendTestMail, async ({ params }, { db, now, mailer }) => {
    if (!mailer) throw new ApiError("conflict", "This server sends no mail. Its operator must set SMTP_URL.");
    const store = await requireStore(db, params.store_id);
    const { staff_emails } = await notificationSettings(db, store);
    if (staff_emails.length === 0) throw new ApiError("conflict", "Add a staff address first.");
    const letter = {
      fromName: store.name,
      heading: "Mail is working",
      paragraphs: [`New orders at ${store.name} will be sent to this address.`],
    };
    await queueMessages(
      db,
      staff_emails.map((email) => mailTo(email, store.id, letter)),
      now(),
    );
  }),

  route(calls.listWebhooks, async ({ params }, { db }) => ({
    webhooks: await storeWebhooks(db, params.store_id),
  })),

  route(calls.createWebhook, async ({ params, body }, { db }) => {
    if ((await storeWebhooks(db, params.store_id)).length >= MAX_WEBHOOKS) {
      throw new ApiError("conflict", `A store can have at most ${MAX_WEBHOOKS} webhooks.`);
    }
    const secret = `whsec_${randomBytes(32).toString("base64")}`;
    const { id } = await db
      .insertInto("webhooks")
      .values({
        ...params,
        url: keyringOf(db).seal(body.url),
        events: storedWebhookEvents.write(body.events),
        secret: keyringOf(db).seal(secret),
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    return { webhook: { id, ...body, disabled: false }, secret };
  }),

  route(calls.changeWebhook, async ({ params, body }, { db }) => {
    const changed = await db
      .updateTable("webhooks")
      .set({
        url: keyringOf(db).seal(body.url),
        events: storedWebhookEvents.write(body.events),
        disabled_at: null,
      })
      .where((row) => row.and(params))
      .returning("id")
      .executeTakeFirst();
    return changed ? { webhook: { ...changed, ...body, disabled: false } } : notFound("Webhook");
  }),

  route(calls.deleteWebhook, async ({ params }, { db }) => {
    const deleted = await db
      .deleteFrom("webhooks")
      .where((row) => row.and(params))
      .returning("id")
      .executeTakeFirst();
    if (!deleted) notFound("Webhook");
  }),

  route(calls.pingWebhook, async ({ params }, { db, now }) => {
    const webhook =
      (await storeWebhooks(db, params.store_id)).find(({ id }) => id === params.id) ?? notFound("Webhook");
    await queueMessages(db, [webhookCall(webhook, "ping", { store_id: params.store_id }, now())], now());
  }),
];
