import { useStore } from "@nanostores/react";
import { type ReactElement, useRef } from "react";
import { formatMoney } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { deliveryLine } from "../../copy/labels.ts";
import { rich, unseen } from "../../copy/rich.ts";
import type { BagProps } from "../../state/bag.ts";
import { $form, setEdit } from "../../state/checkout-form.ts";
import { Detail } from "../../ui/detail.tsx";
import { AddressForm, addressEdit } from "./address-form.tsx";

/** The cart's address, or the form while it has none that the store can reach. */
export function DeliveryAddress({
  cart,
  store,
  when,
}: BagProps & { when: string | undefined }): ReactElement {
  const isEditing = useStore($form).edits.address !== undefined;
  const block = useRef<HTMLDivElement>(null);
  const { delivery_address: address, delivery, free_delivery_remaining: toFree } = cart;
  // The form and the address replace each other, and take the focused button with them.
  const keepFocus = (): void => block.current?.focus({ preventScroll: true });
  const edit = (): void => {
    setEdit("address", addressEdit({ cart, store }));
    keepFocus();
  };

  return (
    <div className="delivery-address" ref={block} tabIndex={-1}>
      {!address || isEditing || delivery?.can_deliver === false ? (
        <AddressForm cart={cart} store={store} onDone={keepFocus} />
      ) : (
        <>
          <Detail icon="pin" title={deliveryLine(address)}>
            {when && <span>{when}</span>}
            {toFree ? (
              <span>{t("Add {amount} for free delivery.", { amount: formatMoney(toFree) })}</span>
            ) : null}
          </Detail>
          <button type="button" className="text-link" onClick={edit}>
            {rich("Change<unseen> address</unseen>", { unseen })}
          </button>
        </>
      )}
    </div>
  );
}
