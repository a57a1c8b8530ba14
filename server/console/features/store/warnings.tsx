import type { ReactElement } from "react";
import { useShop } from "../../api/session.ts";
import { Notice } from "../../ui/states.tsx";
import { plainWarning } from "./plain-words.ts";

/** Whatever in the store's settings keeps shoppers from ordering. */
export function StoreWarnings(): ReactElement[] {
  return useShop().warnings.map((warning) => (
    <Notice key={warning} tone="warning">
      {plainWarning(warning)}
    </Notice>
  ));
}
