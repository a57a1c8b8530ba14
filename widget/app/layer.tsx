import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Fragment } from "react";
import { catalogue } from "../../core/words/catalogue.ts";
import { $isStale } from "../api/request.ts";
import { $language } from "../api/words.ts";
import { AgeGate } from "../features/age-gate/age-gate.tsx";
import { BagBar } from "../features/bag/bag-buttons.tsx";
import { $hostOptions } from "../host/connection.ts";
import { $ageGateOpen } from "../state/age-gate.ts";
import { $dialog } from "../state/dialogs.ts";
import { $announcement, $notice } from "../state/notices.ts";
import { page } from "../state/page.ts";
import { Lazy } from "./lazy.tsx";
import { OrderDialog } from "./order-dialogs.tsx";

/** Everything that floats. The host keeps this layer over the part of the frame that is on screen. */
export function Layer({ showsBagBar }: { showsBagBar: boolean }): ReactElement {
  const isGated = useStore($ageGateOpen);
  const dialog = useStore($dialog);
  const notice = useStore($notice);
  const hostHasBagButton = useStore($hostOptions)?.hostHasBagButton;
  useStore($language);
  return (
    <div className="layer">
      <Fragment key={catalogue().language}>
        {showsBagBar && !hostHasBagButton && <BagBar isInert={isGated || dialog !== null} />}
        {isGated ? <AgeGate /> : dialog && <OrderDialog name={dialog} />}
        {useStore($isStale) && <Lazy module="upkeep">{({ StaleNotice }) => <StaleNotice />}</Lazy>}
        {page().analyticsId && (
          <Lazy module="site-analytics">
            {({ SiteAnalytics }) => <SiteAnalytics isHidden={isGated || dialog !== null} />}
          </Lazy>
        )}
        <div role="alert">{notice && <p className="toast floating">{notice}</p>}</div>
        <p className="unseen" role="status">
          {useStore($announcement)}
        </p>
      </Fragment>
    </div>
  );
}
