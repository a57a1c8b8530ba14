import * as v from "valibot";
import { StaffOrder } from "../../../core/contract/staff/orders.ts";
import type { Instant } from "../../../core/model/time.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import { storedOrderCall, storedPayloads } from "../../db/stored/messages.ts";
import type { Db } from "../../db/tables.ts";
import { readOrder } from "../checkout/staff-order.ts";

/** Call it once the orders have lost their person. A till must still hear of a sale, so its webhooks are written again. */
export async function forgetMessages(transaction: Db, userId: number, now: Instant): Promise<void> {
  await transaction
    .deleteFrom("outbox")
    .where("user_id", "=", userId)
    .where("channel", "!=", "webhook")
    .execute();
  const unsent = await transaction
    .selectFrom("outbox")
    .select(["id", "store_id", "payload"])
    .where("user_id", "=", userId)
    .where("payload", "!=", "")
    .$narrowType<{ store_id: number }>()
    .execute();
  for (const { id, store_id, payload } of unsent) {
    const call = storedPayloads.webhook.read(keyringOf(transaction).open(payload));
    const body = storedOrderCall.read(call.body);
    body.data.order = v.parse(
      StaffOrder,
      await readOrder(transaction, { store_id, id: body.data.order.id }, now),
    );
    await transaction
      .updateTable("outbox")
      .set({
        payload: keyringOf(transaction).seal(
          storedPayloads.webhook.write({ ...call, body: storedOrderCall.write(body) }),
        ),
      })
      .where("id", "=", id)
      .execute();
  }
}
