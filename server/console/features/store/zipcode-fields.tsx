import { type ReactElement, useState } from "react";
import { postalKey } from "../../../../core/rules/postal-codes.ts";
import { useShop } from "../../api/session.ts";
import { TextField } from "../../ui/fields.tsx";
import { plural } from "../../ui/format.ts";
import { at } from "../../ui/use-form.ts";
import { Disclosure } from "../common/disclosure.tsx";
import { AreaTerms, termsLine, USUAL_TERMS } from "./area-terms.tsx";
import type { StoreForm, StoreSettings } from "./store-form.ts";
import { readZipcodes } from "./zipcodes.ts";

type Areas = StoreSettings["delivery_zipcodes"];

export function ZipcodeFields({ form }: StoreForm): ReactElement {
  const areas = form.field("delivery_zipcodes");
  const country = form.value.country_code;
  const saved = useShop().store.delivery_zipcodes;
  // `seen` keeps a code's terms while a slip of the hand takes it off the list.
  const [typed, setTyped] = useState<{ text: string; seen: Areas } | null>(null);
  const listed = areas.value.map(({ zipcode }) => zipcode).join(", ");
  const isAsTyped = typed && readZipcodes(typed.text, country).codes.join(", ") === listed;
  const text = isAsTyped ? typed.text : listed;
  const { unread } = readZipcodes(text, country);
  const fault =
    unread.length > 0 ? `Not a ${country === "US" ? "ZIP" : "postal"} code: ${unread.join(", ")}` : "";

  const type = (next: string): void => {
    const known = [...saved, ...(isAsTyped ? typed.seen : []), ...areas.value];
    const byCode = new Map(known.map((area) => [postalKey(area.zipcode), area]));
    setTyped({ text: next, seen: [...byCode.values()] });
    areas.onChange(
      readZipcodes(next, country).codes.map((zipcode) => ({
        ...USUAL_TERMS,
        ...byCode.get(postalKey(zipcode)),
        zipcode,
      })),
    );
  };
  return (
    <>
      <TextField
        label="ZIP or postal codes"
        hint={
          fault ||
          `Type or paste them, with commas or spaces between.${country === "CA" ? " M5V covers its whole district." : ""}`
        }
        rows={3}
        ref={(input) => input?.setCustomValidity(fault)}
        value={text}
        onChange={type}
      />
      {areas.value.length > 0 && (
        <Disclosure
          title="Different terms for some codes"
          note={`${areas.value.filter(termsLine).length} of ${plural(areas.value.length, "code")}`}
        >
          {areas.value.map((area, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: an imported list may repeat a code
            <Disclosure key={index} title={area.zipcode} note={termsLine(area)}>
              <AreaTerms area={at(areas, index)} />
            </Disclosure>
          ))}
        </Disclosure>
      )}
    </>
  );
}
