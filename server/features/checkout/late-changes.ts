import type { CheckoutDraft } from "../../../core/contract/reservations.ts";
import { formatList } from "../../../core/words/formats.ts";
import { messages, t } from "../../../core/words/t.ts";
import type { ReservationRow } from "../reservations/queries.ts";
import { contactOf } from "./customer.ts";

const DETAILS = messages({
  time: "time",
  note: "note",
  vehicle: "vehicle",
  name: "name",
  email: "email",
  phone: "phone number",
  birthDate: "date of birth",
});

/** A retry after a lost answer gets the first try's order. This names what the shopper changed in between. */
export function lateChangeWarning(order: ReservationRow, wanted: CheckoutDraft): string | null {
  const { first_name, last_name, email, phone, birth_date } = contactOf(wanted.customer);
  const differs = (typed: string | null | undefined, kept: string | null): boolean =>
    (typed?.trim() ?? "").toLowerCase() !== (kept ?? "").toLowerCase();
  const changes = {
    time: order.reservation_mode !== "kiosk" && wanted.slot && wanted.slot.from !== order.slot_from,
    note: differs(wanted.message, order.message),
    vehicle: order.reservation_mode === "curbside" && differs(wanted.vehicle, order.vehicle),
    name: differs(first_name, order.first_name) || differs(last_name, order.last_name),
    email: differs(email, order.email),
    phone: differs(phone, order.phone),
    birthDate: differs(birth_date, order.birth_date),
  };
  const names = Object.entries(changes).flatMap(([name, isChanged]) =>
    isChanged ? DETAILS[name as keyof typeof DETAILS] : [],
  );
  if (names.length === 0) return null;
  const list = formatList(names);
  return t(
    "Your order had already been placed, so it does not have your new {list}. Please tell the store.",
    { list },
  );
}
