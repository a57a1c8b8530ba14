import { type FormEvent, type ReactElement, useState } from "react";
import type { Reservation } from "../../../core/contract/reservations.ts";
import { clockLabel } from "../../../core/rules/time-labels.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { Field } from "../../ui/field.tsx";
import { useOrderAction } from "./use-live-order.ts";

/** Lets a curbside shopper say that they are outside. */
export function Arrival({ order }: { order: Reservation }): ReactElement | null {
  const [vehicle, setVehicle] = useState(order.vehicle ?? "");
  const { isBusy, refusal, run } = useOrderAction(order);
  const { store, uuid } = order;

  if (order.arrived_at) {
    return (
      <p className="callout" role="status">
        {t("You checked in at {clock}. {store} knows you’re here.", {
          clock: clockLabel(Date.parse(order.arrived_at), store.time_zone_identifier),
          store: store.name,
        })}
      </p>
    );
  }
  if (!order.can_announce_arrival) return null;

  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    const query = { vehicle: vehicle.trim() || undefined };
    void run(() =>
      api("POST /users/reservations/:uuid/curbside_customer_arrived", { params: { uuid }, query }),
    );
  };
  return (
    <form className="inline-form" onSubmit={onSubmit}>
      <Field
        label={t("Your vehicle")}
        placeholder={t("Color, make and model")}
        maxLength={100}
        value={vehicle}
        error={refusal}
        onChange={(event) => setVehicle(event.currentTarget.value)}
      />
      <button type="submit" className="button primary" aria-busy={isBusy}>
        {t("I'm here")}
      </button>
    </form>
  );
}
