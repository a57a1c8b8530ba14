import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect, useState } from "react";
import { t } from "../../../core/words/t.ts";
import { $keptCart, itemCount } from "../../state/bag.ts";
import { $replacement, reportRefusal } from "../../state/bag-lines.ts";
import { emptyBag, replaceBag } from "../../state/bag-replace.ts";
import { closeDialog, openBag } from "../../state/dialogs.ts";
import { profile } from "../../state/page.ts";
import { PATHS } from "../../state/paths.ts";
import { navigate } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { WithCart } from "./with-cart.tsx";

const title = (): string => t("Start new bag?");

export function ReplaceBagDialog(): ReactElement {
  return (
    <Dialog title={title()} placement="centre" onClose={closeDialog}>
      <div className="dialog-body">
        <Question onDone={profile().opensBagAfterAdd ? openBag : closeDialog} onCancel={closeDialog} />
      </div>
    </Dialog>
  );
}

/** Reached by its address, with no product waiting, it offers to empty the bag. */
export function ReplaceBagScreen(): ReactElement {
  useScreen({ title: title() });
  const showBag = (): void => navigate(PATHS.bag, { replace: true });
  return (
    <div className="narrow">
      <div className="page-head">
        <h1 tabIndex={-1}>{title()}</h1>
      </div>
      <WithCart>{() => <Question onDone={showBag} onCancel={showBag} />}</WithCart>
    </div>
  );
}

function Question({ onDone, onCancel }: { onDone: () => void; onCancel: () => void }): ReactElement {
  const { cart } = useStore($keptCart);
  const line = useStore($replacement);
  const [isSaving, setSaving] = useState(false);
  useEffect(() => () => $replacement.set(null), []);

  const replace = (): void => {
    if (isSaving) return;
    setSaving(true);
    Promise.resolve(line ? replaceBag(line) : cart && emptyBag(cart)).then(onDone, (error) => {
      reportRefusal(error);
      onCancel();
    });
  };
  return (
    <div className="stack">
      <p>
        {cart &&
          t("Your bag has {count, plural, one {# item} other {# items}} from {store}.", {
            count: itemCount(cart),
            store: cart.store.name,
          })}{" "}
        {line
          ? t("A bag holds one store’s products, so adding this item empties it.")
          : t("A new bag starts empty.")}
      </p>
      <div className="field-pair">
        <button type="button" className="button" onClick={onCancel}>
          {t("Cancel")}
        </button>
        <button type="button" className="button primary" aria-busy={isSaving} onClick={replace}>
          {line ? t("Add item") : t("Empty bag")}
        </button>
      </div>
    </div>
  );
}
