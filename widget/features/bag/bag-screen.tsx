import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { t } from "../../../core/words/t.ts";
import { storeLine } from "../../copy/labels.ts";
import { $keptCart } from "../../state/bag.ts";
import { useScreen } from "../../state/use-screen.ts";
import { BagContents } from "./bag-contents.tsx";

export function BagScreen({ title = t("Bag") }: { title?: string }): ReactElement {
  const { cart } = useStore($keptCart);
  useScreen({ title });
  return (
    <div className="narrow">
      <div className="page-head">
        <h1 tabIndex={-1}>{title}</h1>
        {cart && <p className="muted">{storeLine(cart.store)}</p>}
      </div>
      <BagContents />
    </div>
  );
}
