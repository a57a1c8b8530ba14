import { listBankPayments, retryBankPayment } from "../../../core/contract/staff/bank.ts";
import { notFound } from "../../http/api-error.ts";
import { type Route, route } from "../../http/route.ts";
import { closePayment } from "./settle.ts";

export const paymentRoutes: Route[] = [
  route(listBankPayments, async ({ params, query: { page, per_page, status } }, { db }) => {
    const ordered = db
      .selectFrom("payments")
      .innerJoin("reservations", "reservations.cart_id", "payments.cart_id")
      .where((row) => row.and({ store_id: params.store_id, ordered: 1, "payments.status": status }));
    const payments = await ordered
      .selectAll("payments")
      .select("reservations.id as reservation_id")
      .orderBy("reservations.id", "desc")
      .limit(per_page)
      .offset((page - 1) * per_page)
      .execute();
    return {
      payments,
      ...(await ordered.select(db.fn.countAll<number>().as("total")).executeTakeFirstOrThrow()),
    };
  }),

  route(retryBankPayment, async ({ params }, { db, now }) => {
    const order = await db
      .selectFrom("reservations")
      .selectAll()
      .where((row) => row.and(params))
      .executeTakeFirst();
    if (!order || !(await closePayment(db, order, now(), "failed"))) notFound("Failed payment");
  }),
];
