import { useStore } from "@nanostores/react";
import type { AnswerOf } from "../../../client/calls.ts";
import type { BankAccount, BankData } from "../../../core/contract/bank.ts";
import { translated } from "../../../core/words/t.ts";
import { type Query, useQuery } from "../../api/use-query.ts";
import { $accountsOn, $sessionKnown, $user } from "../../state/session.ts";
import type { Intent } from "./machine.ts";

export interface BankRequest {
  intent: Intent;
  purpose: "cash-back" | "pay";
  location?: "checkout";
  /** The store does not show the name of bank checkout. */
  hidesBrand?: boolean;
  /** The one to remove. */
  account?: BankAccount;
}

export type Program = AnswerOf<"GET /gold_configs">["gold_configs"][number];

/** Null where the server has no provider or the page has no accounts. Undefined until that is known. */
export function useProgram(): Program | null | undefined {
  const [isKnown, hasAccounts] = [useStore($sessionKnown), useStore($accountsOn)];
  const { data, error } = useQuery("GET /gold_configs", {}, { personal: true, skip: !hasAccounts });
  if (!hasAccounts) return isKnown ? null : undefined;
  return data || error ? (data?.gold_configs[0] ?? null) : undefined;
}

export function useBankData(): Query<BankData> {
  return useQuery("GET /users/aeropay_accounts", {}, { personal: true, skip: useStore($user) === null });
}

export function getsCashBack(bank: BankData): boolean {
  return bank.bank_accounts.length > 0 && !bank.requires_gold_confirmation;
}

export function accountLabel({ bank_name, name, last4 }: BankAccount): string {
  return [bank_name, name && translated(name), last4 && `••${last4}`].filter(Boolean).join(" ");
}
