import type { ReactElement } from "react";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { licenseLine } from "../../../core/rules/license.ts";
import { page } from "../../state/page.ts";

/** The license number and the state's warning: one store's, or without one those of all on the page. */
export function LegalNotice({
  store,
}: {
  store: Pick<PublicStore, "name" | "license_number" | "warning"> | null | undefined;
}): ReactElement | null {
  const { licensed, warnings } = store ? { licensed: [store], warnings: [store.warning] } : page();
  const lines = [...new Set([...licensed.map(licenseLine), ...warnings])].filter(Boolean);
  if (lines.length === 0) return null;
  return (
    <div className="legal-notice">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
