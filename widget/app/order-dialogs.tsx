import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { t } from "../../core/words/t.ts";
import { storeLine } from "../copy/labels.ts";
import { $keptCart } from "../state/bag.ts";
import { $isBagOpening, $screenDialog, closeDialog, type DialogName } from "../state/dialogs.ts";
import { Dialog } from "../ui/dialog.tsx";
import { AccountDialog } from "./account-routes.tsx";
import { Lazy } from "./lazy.tsx";

const DIALOGS: Record<DialogName, () => ReactElement | null> = {
  screen: () => $screenDialog.get(),
  bag: BagDrawer,
  login: AccountDialog,
  register: AccountDialog,
  logout: AccountDialog,
  cartAlerts: () => <Lazy module="alerts">{({ AlertsDialog }) => <AlertsDialog />}</Lazy>,
  replaceCart: () => <Lazy module="replace-bag">{({ ReplaceBagDialog }) => <ReplaceBagDialog />}</Lazy>,
};

export function OrderDialog({ name }: { name: DialogName }): ReactElement {
  const Shown = DIALOGS[name];
  return <Shown />;
}

function BagDrawer(): ReactElement {
  const store = useStore($keptCart).cart?.store;
  const isOpening = useStore($isBagOpening);
  return (
    <Dialog title={t("Bag")} subtitle={store && storeLine(store)} placement="drawer" onClose={closeDialog}>
      {isOpening ? (
        <div aria-busy="true" />
      ) : (
        <Lazy module="bag-contents">{({ BagContents }) => <BagContents inDrawer />}</Lazy>
      )}
    </Dialog>
  );
}
