import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect, useState } from "react";
import { t } from "../../../core/words/t.ts";
import { $keptCart } from "../../state/bag.ts";
import { $cartBuild, $partnerOptions } from "../../state/partner-options.ts";
import { Banner, Spinner } from "../../ui/states.tsx";
import { BagScreen } from "../bag/bag-screen.tsx";

/** A host sends its cart as soon as we have loaded. Until then, an empty bag would be a false alarm. */
const PATIENCE_MS = 3000;

/** The bag that the host built, under what could not go into it. */
export function HeadlessScreen(): ReactElement {
  const { status, problems } = useStore($cartBuild);
  const { disableLoadingSpinner } = useStore($partnerOptions);
  const { cart } = useStore($keptCart);
  const [isPatient, setPatient] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setPatient(false), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);

  if (status === "building" || (status === "awaited" && isPatient && !cart)) {
    return disableLoadingSpinner ? <div className="empty-state" /> : <Spinner />;
  }
  return (
    <>
      {problems.length > 0 && (
        <div className="narrow build-problems">
          <Banner>
            <strong>{t("Some items are not in your bag")}</strong>
            <ul>
              {problems.map((problem) => (
                <li key={problem}>{problem}</li>
              ))}
            </ul>
          </Banner>
        </div>
      )}
      <BagScreen />
    </>
  );
}
