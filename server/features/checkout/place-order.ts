import type { CheckoutRequest } from "../../../core/contract/reservations.ts";
import type { CartRow, Db } from "../../db/tables.ts";
import { asWritten } from "../../language.ts";
import type { Services } from "../../services.ts";
import { completeProfile } from "../accounts/users.ts";
import type { Visitor } from "../auth/visitor.ts";
import { loadBag } from "../carts/bag.ts";
import { placeAddress, withChoices } from "../carts/choices.ts";
import { checkGroupAge } from "../carts/group-choice.ts";
import { checkPayment } from "../carts/payment.ts";
import { lockCart, pending, readCart } from "../carts/queries.ts";
import { refuseDuringMaintenance } from "../operator-settings/maintenance.ts";
import { checkStoreInGroup } from "../partners/subjects.ts";
import { refuseIfBarred } from "../reservations/blocks.ts";
import type { ReservationRow } from "../reservations/queries.ts";
import { provenPerson } from "../reservations/same-person.ts";
import { refreshForCheckout } from "../rewards/outside.ts";
import { orderLanguage } from "../stores/catalogues.ts";
import { lockStore, requireStore } from "../stores/queries.ts";
import { acceptedAgreements, checkBlockers, checkTotal, chosenSlot } from "./checks.ts";
import { checkCustomer, contactOf, isSameContact } from "./customer.ts";
import { givenDocuments } from "./documents.ts";
import { requirementsOf, statedCustomerType } from "./patient.ts";
import { checkoutTransaction } from "./prepay.ts";
import { recordOrder } from "./record-order.ts";

/** Turns a cart into its one reservation, in one transaction. A refusal changes nothing. */
export async function placeOrder(
  services: Services,
  shopper: Visitor,
  request: CheckoutRequest,
  callerAddress: string | null,
): Promise<ReservationRow> {
  const unlocked = await readCart(services.db, request.uuid, shopper);
  const isDelivery = (request.reservation_mode ?? unlocked.reservation_mode) === "delivery";
  const given = isDelivery && unlocked.status === "pending" ? request.delivery_address : undefined;
  const address = await placeAddress(services, unlocked, given ?? undefined);
  await refreshForCheckout(services, unlocked);

  return checkoutTransaction(services, async (transaction, prepay) => {
    // It also holds the user, so that the account cannot be deleted under its new order.
    if (shopper) await completeProfile(transaction, shopper.id, contactOf(request.customer));
    const held = await lockCart(transaction, request.uuid, shopper, services.now());
    const cart = { ...held, user_id: shopper?.id ?? null };
    const repeated = await repeatedOrder(transaction, cart, request);
    if (repeated) return repeated;
    await refuseDuringMaintenance(transaction);

    // From here on no other order can take this store's stock, slots, codes or points.
    await lockStore(transaction, pending(cart).store_id);
    const now = services.now();
    const store = await requireStore(transaction, cart.store_id);
    if (request.partner_id)
      await checkStoreInGroup(transaction, store, request.app_mode ?? cart.app_mode, request.partner_id);
    const choices = {
      ...request,
      customer_type: statedCustomerType(store, cart, request, now),
      tip_amount: request.tip_amount ?? undefined,
    };
    const handOver = { at: request.slot?.from, birthDate: contactOf(request.customer).birth_date };
    const bag = await loadBag(transaction, withChoices(store, cart, choices, address), now, handOver);
    checkBlockers(bag);
    checkCustomer(request.customer, bag, now);

    const mode = bag.cart.reservation_mode;
    const requirements = requirementsOf(bag);
    const terms = {
      documents: await givenDocuments(transaction, cart.id, requirements, request.customer, now),
      medicalNumber: requirements.medicalNumber ? request.customer.mmjIdNumber.trim() : null,
      slot: chosenSlot(bag, request, now),
      agreements: acceptedAgreements(requirements, request),
      paymentMethod: checkPayment(store, mode, request.payment_method),
    };
    checkGroupAge(bag, contactOf(request.customer).birth_date, now);
    checkTotal(bag, request);
    // Last, so that trying a contact that is not barred costs a real order.
    await refuseIfBarred(transaction, store.id, { ...provenPerson(cart), ...contactOf(request.customer) });
    const paymentMethod = await prepay(bag, terms.paymentMethod);
    const language = orderLanguage(store);
    // What is stored is for staff and tills.
    return asWritten(() =>
      recordOrder(transaction, bag, request, { ...terms, paymentMethod, callerAddress, language }, now),
    );
  });
}

/** A double click or a retry after a lost answer gets the order that it already placed. */
async function repeatedOrder(
  db: Db,
  cart: CartRow,
  request: CheckoutRequest,
): Promise<ReservationRow | null> {
  if (cart.status === "pending") return null;
  const order = await db
    .selectFrom("reservations")
    .selectAll()
    .where("cart_id", "=", cart.id)
    .executeTakeFirst();
  return order && isSameContact(order, contactOf(request.customer)) ? order : null;
}
