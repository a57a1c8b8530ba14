import { useStore } from "@nanostores/react";
import { type ReactElement, useState } from "react";
import type { CustomerType } from "../../../core/model/customer-type.ts";
import { t } from "../../../core/words/t.ts";
import { $customerType } from "../../api/request.ts";
import { ageFor, confirmAge } from "../../state/age-gate.ts";
import { page, profile } from "../../state/page.ts";
import { Choices } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { LanguageSwitch } from "../common/language-switch.tsx";

export function AgeGate(): ReactElement {
  const [remember, setRemember] = useState(true);
  const [picked, pick] = useState<CustomerType>();
  const said = useStore($customerType);
  const { adult_use: adult, medical: patient } = page().minimumAges;
  const chosen = adult !== undefined && patient !== undefined ? (picked ?? said ?? "adult_use") : undefined;
  const age = ageFor(chosen ?? null);
  return (
    <Dialog title={t("Before you browse")} placement="centre">
      <div className="dialog-body age-gate">
        <span className="emblem" aria-hidden="true">
          {age}+
        </span>
        <p>
          {patient === undefined
            ? t("Please confirm you're {age} or older.", { age })
            : adult === undefined
              ? t("Please confirm you're {age} or older and a valid medical patient.", { age })
              : t("Please confirm you're {age} or older or a valid medical patient.", { age: adult })}
        </p>
        {chosen && (
          <Choices
            legend={t("I am")}
            hideLegend
            value={chosen}
            onChange={pick}
            options={[
              { value: "adult_use", label: t("Adult use, {age}+", { age: ageFor("adult_use") }) },
              { value: "medical", label: t("Medical patient, {age}+", { age: ageFor("medical") }) },
            ]}
          />
        )}
        <button type="button" className="button primary" onClick={() => confirmAge(remember, chosen)}>
          {t("Confirm")}
        </button>
        {!profile().isShared && (
          <label className="check">
            <input type="checkbox" checked={remember} onChange={() => setRemember(!remember)} />
            {t("Remember me for 30 days")}
          </label>
        )}
        {!profile().isShared && <LanguageSwitch />}
      </div>
    </Dialog>
  );
}
