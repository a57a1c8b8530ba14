import { $dialog, showDialog } from "../../state/dialogs.ts";
import { notify } from "../../state/notices.ts";
import type { BankRequest } from "./state.ts";

/** The flow and the provider's script are loaded only for a shopper who starts it. */
export function openBank(request: BankRequest, over = $dialog.get()): void {
  import("./bank-dialog.tsx").then(
    ({ BankDialog }) => showDialog(<BankDialog request={request} over={over === "bag" ? over : null} />),
    () => notify("Something went wrong. Please refresh the page."),
  );
}
