import { type CSSProperties, type ReactElement, useState } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { BankData } from "../../../core/contract/bank.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { failureText } from "../../copy/messages.ts";
import { inTurn } from "../../state/bag.ts";
import { notify } from "../../state/notices.ts";
import { Choices } from "../../ui/choices.tsx";
import { accountLabel, useBankData } from "./state.ts";

interface AccountChoiceProps {
  legend: string;
  bank: BankData;
  onAdd: () => void;
}

export function AccountChoice({ legend, bank, onAdd }: AccountChoiceProps): ReactElement {
  const { reload } = useBankData();
  const [choosing, setChoosing] = useState<string | null>(null);
  const select = async (id: string): Promise<void> => {
    setChoosing(id);
    // In the bag's turn, so that an order placed right after is paid from this account.
    await inTurn(() =>
      api("POST /users/aeropay_accounts/select_bank_account", { body: { bank_account_id: id } }),
    ).catch((failure: ApiFailure) => notify(failureText(failure)));
    await reload();
    setChoosing(null);
  };
  const selected = bank.bank_accounts.find(({ is_selected }) => is_selected);
  return (
    <div style={{ "--choice-width": "220px" } as CSSProperties}>
      <Choices
        legend={legend}
        options={bank.bank_accounts.map((account) => ({
          value: `${account.bank_account_id}`,
          label: accountLabel(account),
        }))}
        value={choosing ?? `${selected?.bank_account_id}`}
        onChange={select}
      />
      <button type="button" className="text-link" onClick={onAdd}>
        {t("Add another account")}
      </button>
    </div>
  );
}
