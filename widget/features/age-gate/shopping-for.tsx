import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { t } from "../../../core/words/t.ts";
import { $customerType } from "../../api/request.ts";
import { $ageGateOpen } from "../../state/age-gate.ts";
import { servesBoth } from "../../state/customer-type.ts";
import { rootElement } from "../../state/root.ts";

/** Whose prices these are. Changing that goes through the gate, since each has an age of its own. */
export function ShoppingFor({ storeId }: { storeId: number | undefined }): ReactElement | null {
  const isPatient = useStore($customerType) === "medical";
  if (!servesBoth(storeId)) return null;
  const ask = (): void => {
    $ageGateOpen.set(true);
    setTimeout(() => rootElement().querySelector<HTMLElement>(".age-gate :checked")?.focus());
  };
  return (
    <p className="shopping-for">
      {isPatient ? t("Shopping as a medical patient") : t("Shopping for adult use")}
      <button type="button" className="text-link" onClick={ask}>
        {isPatient ? t("Not a patient?") : t("Medical patient?")}
      </button>
    </p>
  );
}
