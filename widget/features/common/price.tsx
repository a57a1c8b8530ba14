import type { ReactElement } from "react";
import { type Dollars, formatMoney } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";

export function Price({ list, now = list }: { list: Dollars; now?: Dollars | undefined }): ReactElement {
  if (now >= list) return <strong className="price">{formatMoney(list)}</strong>;
  return (
    <>
      <strong className="price reduced">{formatMoney(now)}</strong>{" "}
      <s className="muted">
        <span className="unseen">{t("was")} </span>
        {formatMoney(list)}
      </s>
    </>
  );
}
