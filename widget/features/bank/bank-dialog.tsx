import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect, useState } from "react";
import { t } from "../../../core/words/t.ts";
import { expireQueries } from "../../api/query-cache.ts";
import { api } from "../../api/request.ts";
import { $dialog, closeDialog, type DialogName } from "../../state/dialogs.ts";
import { notify } from "../../state/notices.ts";
import { profile } from "../../state/page.ts";
import { $user, refreshUser } from "../../state/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Spinner } from "../../ui/states.tsx";
import { type ScreenProps, views } from "./screens.tsx";
import { type BankRequest, useProgram } from "./state.ts";
import { useFlow } from "./use-flow.ts";

interface BankDialogProps {
  request: BankRequest;
  /** The dialog to go back to. */
  over: DialogName | null;
}

export function BankDialog({ request, over }: BankDialogProps): ReactElement {
  const program = useProgram();
  const controls = useFlow(request.intent);
  const [optsIn, setOptsIn] = useState(() => $user.get()?.promotions_opt_out === false);
  const { screen } = controls.flow;
  const asksToOptIn = screen === "success" && request.purpose === "cash-back" && profile().offersPromotions;

  const isOff = useStore($user) === null || program === null;
  useEffect(() => void (isOff && closeDialog()), [isOff]);

  const close = (): void => {
    $dialog.set(over);
    expireQueries();
    void refreshUser();
  };
  const saveOptIn = (): Promise<unknown> =>
    api("PATCH /users", { body: { promotions_opt_out: !optsIn, promotions_from_operator: true } }).catch(() =>
      notify(t("Your choice about emails was not saved. You can set it in your profile.")),
    );
  const optIn = asksToOptIn ? { isOn: optsIn, set: setOptsIn, save: saveOptIn } : null;
  const props: ScreenProps | null = program ? { ...controls, request, program, close, optIn } : null;
  const [title, Body] = views()[screen];
  return (
    <Dialog
      title={typeof title === "string" ? title : props ? title(props) : t("Your bank")}
      subtitle={
        program?.environment === "demo" || program?.environment === "sandbox"
          ? t("Sandbox bank. No real money moves.")
          : undefined
      }
      placement="centre"
      onClose={close}
    >
      <div className="dialog-body">{props ? <Body {...props} /> : <Spinner />}</div>
    </Dialog>
  );
}
