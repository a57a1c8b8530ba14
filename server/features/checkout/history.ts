import type * as v from "valibot";
import type { StaffOrder } from "../../../core/contract/staff/orders.ts";
import { type Instant, SECOND } from "../../../core/model/time.ts";
import type { EditChanges } from "../../db/stored/order-edits.ts";
import { storedChanges } from "../../db/stored/order-edits.ts";
import type { Db } from "../../db/tables.ts";

export type History = Pick<v.InferInput<typeof StaffOrder>, "history" | "undo" | "status_history"> & {
  edits: (EditChanges & { id: number; created_at: Instant; note: string | null })[];
};

/** `history` and `undo` are for staff. The shopper's two lists leave out who acted, and whatever was undone. */
export async function readHistory(db: Db, orderId: number, now: Instant): Promise<History> {
  const rows = await db
    .selectFrom("reservation_events")
    .leftJoin("reservation_edits", "event_id", "id")
    .selectAll("reservation_events")
    .select("changes")
    .where("reservation_events.reservation_id", "=", orderId)
    .orderBy("id")
    .execute();
  const history = rows.map(({ changes, undone, ...step }) => {
    const { id, created_at, reason: note } = step;
    const edit = changes === null ? null : { id, created_at, note, ...storedChanges.read(changes) };
    return { ...step, edit, undone: undone === 1 };
  });
  const standing = history.filter((step) => !step.undone);
  const last = rows.at(-1);
  const left = (last?.undo_until ?? 0) - now;
  return {
    history,
    undo: last && left > 0 ? { step_id: last.id, seconds_left: Math.floor(left / SECOND) } : null,
    status_history: standing.filter((step) => step.kind === "status"),
    edits: standing.flatMap((step) => step.edit ?? []),
  };
}
