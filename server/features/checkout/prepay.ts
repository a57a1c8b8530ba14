import { randomUUID } from "node:crypto";
import type { Cents } from "../../../core/model/money.ts";
import { MINUTE } from "../../../core/model/time.ts";
import { BANK_PAY, bankPayLabel, PREPAID } from "../../../core/rules/bank-pay.ts";
import { messages, t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { groupCommit } from "../../db/group-commit.ts";
import type { Db } from "../../db/tables.ts";
import {
  type BankProvider,
  BankRefusal,
  type RefusalReason,
  type Transfer,
} from "../../providers/bank/provider.ts";
import type { Services } from "../../services.ts";
import { saveUser } from "../accounts/users.ts";
import { chosenAccount, readBankData } from "../bank/links.ts";
import type { Bag } from "../carts/bag.ts";
import { loadOperatorSettings } from "../operator-settings/queries.ts";

/** A hold that has no order after this long is cancelled. Until then, a retry takes up the same hold. */
const CHECKOUT_TIME = 2 * MINUTE;

const DECLINES: Partial<Record<RefusalReason, string>> = messages({
  low_funds: "Your bank account does not have enough funds.",
  not_approved: "The payment service did not approve this amount.",
  guardrail: "You have reached the payment service's limit, or it has suspended your bank for now.",
  account_unusable: "Your bank account needs to be linked again.",
  not_checking: "Only a checking account can be used.",
  user_blocked: "Bank payments are disabled for your account.",
});

/** Called once every check has passed, just before the order is written. Answers with the order's way to pay. */
export type Prepay = (bag: Bag, method: string) => Promise<string>;

interface Hold {
  reference: string;
  id: string;
}

/** Rolls back a checkout that has passed its checks and now needs a hold. */
class NeedsHold extends Error {
  readonly bank: BankProvider;
  readonly claim: { cart_id: number; user_id: number; amount: Cents };

  constructor(bank: BankProvider, claim: NeedsHold["claim"]) {
    super("The checkout needs a hold");
    this.bank = bank;
    this.claim = claim;
  }
}

/**
 * Runs a checkout's transaction. One that pays by bank runs twice, with the provider's call in between: first
 * to be sure of the order before any hold is asked for, and then to commit the order and its hold together.
 */
export async function checkoutTransaction<T>(
  services: Services,
  work: (transaction: Db, prepay: Prepay) => Promise<T>,
): Promise<T> {
  const run = (hold: Hold | null): Promise<T> =>
    groupCommit(services.db, (transaction) =>
      work(transaction, (bag, method) => prepay(services, transaction, bag, method, hold)),
    );

  return run(null).catch(async (error: unknown) => {
    if (!(error instanceof NeedsHold)) throw error;
    const hold = await authorize(services, error);
    try {
      return await run(hold);
    } finally {
      // Unless the order took it, the job cancels it now.
      await unordered(services.db, hold.reference)
        .set({ status: "voiding", hold_id: hold.id, due_at: services.now() })
        .execute();
    }
  });
}

async function prepay(
  { bank }: Services,
  transaction: Db,
  bag: Bag,
  method: string,
  hold: Hold | null,
): Promise<string> {
  if (method !== BANK_PAY) return method;
  const { id: cart_id, user_id } = bag.cart;
  const amount = bag.priced.totals.total;
  if (!bank) refuseMethod(t("Paying by bank is not among this store's payment options."));
  if (user_id === null) refuseMethod(t("Please sign in to use this payment method."));

  if (amount > 0) {
    if (!hold) throw new NeedsHold(bank, { cart_id, user_id, amount });
    const { numUpdatedRows } = await unordered(transaction, hold.reference)
      .set({ status: "held", ordered: 1, hold_id: hold.id, due_at: null, attempts: 0, last_error: null })
      .where("amount", "=", amount)
      .executeTakeFirst();
    if (!numUpdatedRows) {
      throw new ApiError(
        "payment_failed",
        t("Checkout completion failed. You have not been charged. Please try again."),
      );
    }
  }
  // Staff read this on the ticket, where it must stop them from asking for the money again.
  return bankPayLabel(bag.store, (await loadOperatorSettings(transaction)).bank_pay_name) + PREPAID;
}

async function authorize(services: Services, needs: NeedsHold): Promise<Hold> {
  const transfer = await openPayment(services, needs);
  const { reference } = transfer;
  try {
    return { reference, id: await needs.bank.authorize(transfer) };
  } catch (error) {
    const last_error = (error as Error).message;
    if (!(error instanceof BankRefusal)) {
      services.log.warn({ reference, reason: last_error }, "bank call failed");
      throw new ApiError(
        "bank_unavailable",
        t("Payment failed: the bank did not answer. You have not been charged. Please try again."),
      );
    }
    // An earlier try may have got a hold whose answer was lost, and then the job must look for it.
    await unordered(services.db, reference)
      .set((row) => ({
        last_error,
        status: row
          .case()
          .when("attempts", "=", 1)
          .then("declined" as const)
          .else("voiding" as const)
          .end(),
        due_at: services.now(),
      }))
      .execute();
    if (error.reason === "merchant")
      services.log.error({ reference, reason: last_error }, "merchant account refused");
    throw new ApiError("payment_failed", `${t("Bank authorization failed.")} ${declineWords(error.reason)}`);
  }
}

function declineWords(reason: RefusalReason): string {
  if (reason === "merchant")
    return t(
      "The store cannot take this bank payment right now. Your bank is not at fault. Please choose another way to pay.",
    );
  if (reason === "throttled")
    return t("There were too many failed tries. Please wait a few minutes, or choose another way to pay.");
  return `${DECLINES[reason] ?? t("The payment was declined.")} ${t("Please choose another account or way to pay.")}`;
}

/** Committed before the provider is called, so that whatever happens next, the job knows what to look for. */
function openPayment({ db, now }: Services, { bank, claim }: NeedsHold): Promise<Transfer> {
  return db.transaction().execute(async (transaction) => {
    await saveUser(transaction, claim.user_id);
    const account = chosenAccount(await readBankData(transaction, claim.user_id));
    if (!account) refuseMethod(t("Please link a bank account to use this payment method."));

    const same = {
      ...claim,
      bank_account_id: account.accountId,
      environment: bank.environment,
      status: "authorizing" as const,
    };
    const due_at = now() + CHECKOUT_TIME;
    const retried = await transaction
      .updateTable("payments")
      .set((row) => ({ due_at, attempts: row("attempts", "+", 1) }))
      .where((row) => row.and(same))
      .returning("reference")
      .executeTakeFirst();
    const reference = retried?.reference ?? randomUUID();
    if (!retried) {
      await transaction
        .insertInto("payments")
        .values({ ...same, reference, due_at, attempts: 1, created_at: now() })
        .execute();
    }
    return { ...account, amount: claim.amount, reference };
  });
}

/** An update that misses once an order or the job has taken the payment. The builder's type is inferred. */
const unordered = (db: Db, reference: string) =>
  db.updateTable("payments").where((row) => row.and({ reference, status: "authorizing" }));

function refuseMethod(message: string): never {
  throw new ApiError("payment_method_unavailable", message);
}
