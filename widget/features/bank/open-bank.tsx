import { t } from "../../../core/words/t.ts";
import { loadAllMessages } from "../../api/words.ts";
import { $dialog, showDialog } from "../../state/dialogs.ts";
import { notify } from "../../state/notices.ts";
import type { BankRequest } from "./state.ts";

/** The flow and the provider's script are loaded only for a shopper who starts it. */
export function openBank(request: BankRequest, over = $dialog.get()): void {
  Promise.all([import("./bank-dialog.tsx"), loadAllMessages()]).then(
    ([{ BankDialog }]) => showDialog(<BankDialog request={request} over={over === "bag" ? over : null} />),
    () => notify(t("Something went wrong. Please refresh the page.")),
  );
}
