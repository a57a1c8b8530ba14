import { beforeEach, expect, test, vi } from "vitest";
import { api } from "../../../widget/api/request.ts";
import { BankPayment } from "../../../widget/features/bank/pay.tsx";
import { startForm } from "../../../widget/features/checkout/known-details.ts";
import { DEFAULT_PREFERENCES, saveShopping } from "../../../widget/features/location/shopping.ts";
import { startLocation } from "../../../widget/features/location/start.tsx";
import { OrderAgain } from "../../../widget/features/profile/order-again.tsx";
import { tellHost } from "../../../widget/host/connection.ts";
import { acceptCart } from "../../../widget/state/bag.ts";
import {
  $form,
  EMPTY_FORM,
  keepForm,
  setCustomerField,
  updateForm,
} from "../../../widget/state/checkout-form.ts";
import { trackOrder } from "../../../widget/state/order-events.ts";
import { setPage } from "../../../widget/state/page.ts";
import { $user } from "../../../widget/state/session.ts";
import { keepInMemory } from "../../../widget/state/storage.ts";
import { stage } from "../../support/draw.ts";

const bank = vi.hoisted(() => ({ accounts: [] }));
vi.mock("../../../widget/host/connection.ts", async (original) => ({
  ...(await original()),
  tellHost: vi.fn(),
}));
vi.mock("../../../widget/api/request.ts", async (original) => ({ ...(await original()), api: vi.fn() }));
vi.mock("../../../widget/features/bank/state.ts", async (original) => ({
  ...(await original()),
  useBankData: () => ({ data: { bank_accounts: bank.accounts, removed_bank_accounts: [] } }),
}));

setPage({ mode: "embedded", partner: "1", storeIds: [1], operator: {} });
keepForm();

const ADA = { id: 1, first_name: "Ada", email: "ada@example.com", phone: "3035550101" };
const ELM = { street: "12 Elm St", street2: "", city: "Denver", state_code: "CO", zipcode: "80202" };
const LINE = { id: 1, name: "Mints", price_id: "each", count: 2, unit_price: 10, discounted_total: 20 };
const aCart = (more) => ({
  uuid: "a",
  store: { id: 1 },
  products: [LINE],
  unavailable_products: [],
  ...more,
});
const choicesSent = () =>
  api.mock.calls.filter(([call]) => call === "PATCH /carts").map(([, { body }]) => body);

beforeEach(() => {
  vi.clearAllMocks();
  $user.set(null);
  $form.set(EMPTY_FORM);
  acceptCart(null);
});

test("a profile edit reaches an open checkout, and leaves what else was typed", () => {
  $user.set(ADA);
  startForm(aCart());
  setCustomerField("email", "other@example.com");
  $user.set({ ...ADA, phone: "7205550102" });
  startForm(aCart());
  expect($form.get().customer).toMatchObject({ email: "other@example.com", phone: "7205550102" });
});

test("a guest's draft becomes their account's, and never another person's", () => {
  startForm(aCart());
  setCustomerField("phone", "7205550102");
  updateForm({ message: "Side door" });
  $user.set(ADA);
  startForm(aCart());
  expect($form.get()).toMatchObject({
    message: "Side door",
    customer: { firstName: "Ada", phone: "7205550102" },
  });
  startForm(aCart(), { firstName: "Bo", externalId: "2" });
  expect($form.get()).toMatchObject({ message: "", customer: { firstName: "Bo", phone: "" } });
});

test("another cart keeps the note, and the time within one store, but no photo or consent", () => {
  startForm(aCart());
  setCustomerField("governmentIdentificationUrl", "/uploads/1");
  updateForm({ message: "Side door", slotFrom: "noon", agreementIds: [1] });
  startForm(aCart({ uuid: "b" }));
  expect($form.get()).toMatchObject({
    slotFrom: "noon",
    agreementIds: [],
    customer: { governmentIdentificationUrl: "" },
  });
  startForm(aCart({ uuid: "c", store: { id: 2 } }));
  expect($form.get()).toMatchObject({ message: "Side door", slotFrom: undefined });
});

test("ordering again keeps delivery, to the same address", async () => {
  api.mockResolvedValue({ cart: aCart(), rejected: [] });
  const { root, draw, fire } = stage();
  draw(<OrderAgain order={aCart({ reservation_mode: "delivery", delivery_address: ELM })} />);
  fire(root.querySelector("button"), "click");
  await expect
    .poll(choicesSent)
    .toEqual([{ uuid: "a", reservation_mode: "delivery", delivery_address: ELM }]);
});

test("a new place in the marketplace readdresses the bag, and a new radius does not", async () => {
  const cart = aCart({ reservation_mode: "delivery", delivery_address: ELM });
  const shopAt = (street, storeSearchRadius) =>
    saveShopping({
      location: { ...ELM, street, state: "CO" },
      preferences: { ...DEFAULT_PREFERENCES, storeFulfillmentType: "delivery", storeSearchRadius },
    });
  api.mockResolvedValue({ cart });
  acceptCart(cart);
  shopAt("12 Elm St", 5);
  startLocation();
  shopAt("12 Elm St", 10);
  shopAt("9 Oak St", 10);
  await expect.poll(choicesSent).toMatchObject([{ delivery_address: { street: "9 Oak St" } }]);

  api.mockRejectedValue(new Error("No answer"));
  shopAt("3 Ash St", 10);
  await expect.poll(() => $form.get().edits.address?.street).toBe("3 Ash St");
});

test("the request to link a bank ends once one is linked", () => {
  const { draw } = stage();
  const store = { jane_pay_integration: {} };
  updateForm({ error: { text: "Please link a bank account", place: "payments" } });
  draw(<BankPayment store={store} />);
  expect($form.get().error).not.toBeNull();
  bank.accounts = [{ bank_account_id: 1, is_selected: true }];
  draw(<BankPayment store={{ ...store }} />);
  expect($form.get().error).toBeNull();
});

test("a purchase is worth its goods after rewards, and has its tax, shipping and code", () => {
  const pos_cart = {
    discounted_subtotal: 20,
    discount_total: 0,
    reward_total: 5,
    store_tax: 0.1,
    sales_tax: 1.2,
    delivery_fee: 4,
  };
  trackOrder(3, aCart({ id: 9, pos_cart }), "HELLO");
  expect(tellHost.mock.calls.map(([, payload]) => payload)).toMatchObject([
    { name: "checkout", properties: { cartId: 3, orderId: 9 } },
    {
      event: "purchase",
      ecommerce: {
        value: 15,
        tax: 1.3,
        shipping: 4,
        coupon: "HELLO",
        items: [{ price: 7.5, discount: 2.5, quantity: 2 }],
      },
    },
  ]);
});

// Last, since a kiosk's page never goes back to storage.
test("a kiosk stores no draft", () => {
  const stored = () => sessionStorage.getItem("cart-embedded-1-draft");
  updateForm({ message: "On a phone" });
  expect(stored()).toContain("On a phone");
  keepInMemory();
  keepForm();
  expect($form.get().message).toBe("");
  updateForm({ message: "On a kiosk" });
  expect(stored()).not.toContain("On a kiosk");
});
