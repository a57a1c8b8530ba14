import type { ReactElement } from "react";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { t } from "../../../core/words/t.ts";
import { addressLine, modeLabel } from "../../copy/labels.ts";
import type { BagProps } from "../../state/bag.ts";
import { choose, usePendingChoice } from "../../state/cart-changes.ts";
import { Choices } from "../../ui/choices.tsx";
import { Detail } from "../../ui/detail.tsx";
import { DeliveryAddress } from "./delivery-address.tsx";
import { useModes } from "./schedule.ts";

/** How and where the order changes hands. `earliest` names the first slot. */
export function Fulfilment({
  cart,
  store,
  earliest,
}: BagProps & { earliest?: string | undefined }): ReactElement {
  const mode = usePendingChoice().reservation_mode ?? cart.reservation_mode;
  const states = useModes(cart).data?.modes;
  if (mode === "kiosk")
    return (
      <div className="fulfilment">
        <Detail icon="pin" title={t("Pay and collect at the counter")}>
          {t("Please have your ID ready.")}
        </Detail>
      </div>
    );
  const options = store.reservation_modes.map((value) => {
    const closed = states?.find((it) => it.mode === value)?.label;
    const label = (
      <>
        {modeLabel(value, store)}{" "}
        {closed && <small>{closed === "Closed" ? t("Closed") : t("Unavailable")}</small>}
      </>
    );
    return { value, label, disabled: Boolean(closed) };
  });
  const when =
    earliest && mode === cart.reservation_mode ? t("Earliest: {earliest}", { earliest }) : undefined;

  return (
    <div className="fulfilment">
      {options.length > 1 && (
        <Choices
          legend={t("Order type")}
          hideLegend
          options={options}
          value={mode}
          onChange={(reservation_mode) => choose({ reservation_mode })}
        />
      )}
      {mode === "delivery" ? (
        <DeliveryAddress cart={cart} store={store} when={when} />
      ) : (
        <Detail icon="pin" title={place(store, options.length > 1 ? null : modeLabel(mode, store))}>
          {when}
        </Detail>
      )}
    </div>
  );
}

function place(store: PublicStore, mode: string | null): string {
  const address = addressLine(store) || store.name;
  return mode ? t("{mode} at {address}", { mode, address }) : address;
}
