import { type FormEvent, type ReactElement, useState } from "react";
import type { PublicStore, ReservationSlot } from "../../../core/contract/stores.ts";
import { clockRangeLabel, dateLabel, dayLabel } from "../../../core/rules/time-labels.ts";
import { addressLine } from "../../copy/labels.ts";
import { Choices } from "../../ui/choices.tsx";
import { Icon } from "../../ui/icon.tsx";
import { updateForm } from "./form.ts";

interface OptionsStepProps {
  store: PublicStore;
  slots: ReservationSlot[];
  slot: ReservationSlot | undefined;
  onDone: () => void;
}

/** Times are the store's own, wherever the shopper's device thinks it is. */
export function OptionsStep({ store, slots, slot, onDone }: OptionsStepProps): ReactElement | null {
  const zone = store.time_zone_identifier;
  const dateOf = ({ from }: ReservationSlot): string => dateLabel(Date.parse(from), zone);
  const [isMissing, setMissing] = useState(false);
  const [first] = slots;
  if (!first) return null;

  const date = dateOf(slot ?? first);
  const days = slots
    .filter((it, index) => slots.findIndex((other) => dateOf(other) === dateOf(it)) === index)
    .map((it) => ({
      value: dateOf(it),
      label: (
        <>
          {dayLabel(Date.parse(it.from), Date.now(), zone)} <small>{dateOf(it).replace(/^\w+, /, "")}</small>
        </>
      ),
    }));
  const choose = (matches: (it: ReservationSlot) => boolean): void =>
    updateForm({ slot: slots.find(matches) ?? null });
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    setMissing(!slot);
    if (!slot) return;
    updateForm({ slot });
    onDone();
  };

  return (
    <form className="stack" noValidate onSubmit={onSubmit}>
      {addressLine(store) && (
        <p className="with-icon muted">
          <Icon name="pin" />
          {addressLine(store)}
        </p>
      )}
      <Choices
        legend="Day"
        options={days}
        value={date}
        onChange={(day) => choose((it) => dateOf(it) === day)}
      />
      <div className="field">
        <label htmlFor="slot">Time</label>
        <select
          id="slot"
          value={slot?.from ?? ""}
          aria-invalid={isMissing && !slot}
          onChange={({ currentTarget: { value } }) => choose(({ from }) => from === value)}
        >
          {!slot && <option value="">Choose a time</option>}
          {slots
            .filter((it) => dateOf(it) === date)
            .map(({ from, to }) => (
              <option key={from} value={from}>
                {clockRangeLabel(Date.parse(from), Date.parse(to), zone)}
              </option>
            ))}
        </select>
        <p className="field-note">{isMissing && !slot && <span role="alert">Please choose a time.</span>}</p>
      </div>
      <button type="submit" className="button primary">
        Continue
      </button>
    </form>
  );
}
