import type { ReactElement } from "react";
import { RADIUS } from "../../../core/model/shopping.ts";
import { Choices } from "../../ui/choices.tsx";
import type { Preferences } from "./shopping.ts";

interface PreferenceFieldsProps {
  value: Preferences;
  onChange: (value: Preferences) => void;
}

export function PreferenceFields({ value, onChange }: PreferenceFieldsProps): ReactElement {
  return (
    <>
      <Choices
        legend="Pickup or delivery"
        hideLegend
        options={[
          { value: "pickup", label: "Pickup" },
          { value: "delivery", label: "Delivery" },
        ]}
        value={value.storeFulfillmentType}
        onChange={(storeFulfillmentType) => onChange({ ...value, storeFulfillmentType })}
      />
      <Choices
        legend="Store Types"
        options={[
          { value: "recreational", label: "Recreational" },
          { value: "medical", label: "Medical" },
          { value: "all", label: "All" },
        ]}
        value={value.storeType}
        onChange={(storeType) => onChange({ ...value, storeType })}
      />
      <Choices
        legend="Availability"
        options={[
          { value: "openOrClosed", label: "All" },
          { value: "openNow", label: "Open Now" },
        ]}
        value={value.storeAvailability}
        onChange={(storeAvailability) => onChange({ ...value, storeAvailability })}
      />
      {value.storeFulfillmentType === "pickup" && (
        <label className="radius">
          <strong>Radius</strong>
          <span aria-hidden="true">{value.storeSearchRadius} miles</span>
          <input
            type="range"
            min={RADIUS.min}
            max={RADIUS.max}
            step={RADIUS.step}
            value={value.storeSearchRadius}
            aria-valuetext={`${value.storeSearchRadius} miles`}
            onChange={(event) => onChange({ ...value, storeSearchRadius: Number(event.currentTarget.value) })}
          />
        </label>
      )}
    </>
  );
}
