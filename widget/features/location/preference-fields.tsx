import type { ReactElement } from "react";
import { RADIUS } from "../../../core/model/shopping.ts";
import { formatNumber } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";
import { Choices } from "../../ui/choices.tsx";
import type { Preferences } from "./shopping.ts";

interface PreferenceFieldsProps {
  value: Preferences;
  onChange: (value: Preferences) => void;
}

export function PreferenceFields({ value, onChange }: PreferenceFieldsProps): ReactElement {
  const radius = formatNumber(value.storeSearchRadius, { style: "unit", unit: "mile", unitDisplay: "long" });
  return (
    <>
      <Choices
        legend={t("Pickup or delivery")}
        hideLegend
        options={[
          { value: "pickup", label: t("Pickup") },
          { value: "delivery", label: t("Delivery") },
        ]}
        value={value.storeFulfillmentType}
        onChange={(storeFulfillmentType) => onChange({ ...value, storeFulfillmentType })}
      />
      <Choices
        legend={t("Store Types")}
        options={[
          { value: "recreational", label: t("Recreational") },
          { value: "medical", label: t("Medical") },
          { value: "all", label: t("All") },
        ]}
        value={value.storeType}
        onChange={(storeType) => onChange({ ...value, storeType })}
      />
      <Choices
        legend={t("Availability")}
        options={[
          { value: "openOrClosed", label: t("All") },
          { value: "openNow", label: t("Open Now") },
        ]}
        value={value.storeAvailability}
        onChange={(storeAvailability) => onChange({ ...value, storeAvailability })}
      />
      {value.storeFulfillmentType === "pickup" && (
        <label className="radius">
          <strong>{t("Radius")}</strong>
          <span aria-hidden="true">{radius}</span>
          <input
            type="range"
            min={RADIUS.min}
            max={RADIUS.max}
            step={RADIUS.step}
            value={value.storeSearchRadius}
            aria-valuetext={radius}
            onChange={(event) => onChange({ ...value, storeSearchRadius: Number(event.currentTarget.value) })}
          />
        </label>
      )}
    </>
  );
}
