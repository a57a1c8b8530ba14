import { amountOf } from "../checkout/support.ts";
import { fillCheckout, startCheckout } from "../support/shopper.ts";
import { BANK_STORE, expect, test } from "./support.ts";

test("the bank fee is named beside its choice, and joins the total only with it", async ({ visit, menu }) => {
  await visit({ store: { ...BANK_STORE, jane_pay_service_fee_amount: 150 } });
  await startCheckout(menu);
  await fillCheckout(menu);
  await menu.getByRole("radio", { name: "Bank Pay (+$1.50 fee)" }).check();
  await expect(amountOf(menu, "Estimated total")).toHaveText("$19.50");
  await menu.getByRole("radio", { name: "Cash", exact: true }).check();
  await expect(amountOf(menu, "Estimated total")).toHaveText("$18.00");
});
