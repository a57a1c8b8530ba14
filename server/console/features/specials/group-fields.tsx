import type { ReactElement } from "react";
import { GROUP_TYPES, type Group, groupKey, proofFor } from "../../../../core/rules/group-discounts.ts";
import { SelectField } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-fields.tsx";
import { at, type Binding } from "../../ui/use-form.ts";

const INITIALS = /^(ssi|snap|chip|pace|pacenet|wic|pa)\b|^./;

const OPTIONS = GROUP_TYPES.map((value) => ({
  value,
  label: value.replace(INITIALS, (it) => it.toUpperCase()),
}));

/** Only these groups have a rule, so no other could be claimed online. */
export function GroupFields({ group }: { group: Binding<Group> }): ReactElement {
  const proof = proofFor(group.value.type);
  const asked = proof?.age
    ? "their date of birth"
    : proof?.photos.length && `a photo of their ${proof.document}`;
  return (
    <div className="fields">
      <SelectField
        label="Group"
        hint={proof && (asked ? `Shoppers add ${asked}.` : "Any shopper who has signed in may claim it.")}
        options={OPTIONS}
        {...at(group, "type")}
        value={groupKey(group.value.type)}
      />
      {proof?.age && (
        <NumberField
          label={proof.age === "at least" ? "Minimum age" : "Maximum age"}
          step={1}
          max={120}
          {...at(group, "required_age")}
          optional={false}
        />
      )}
    </div>
  );
}
