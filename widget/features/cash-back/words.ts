import type { CashBackStatus } from "../../../core/model/cash-back.ts";
import { messages } from "../../../core/words/t.ts";

export const STATUS_WORDS: Record<CashBackStatus, string> = messages({
  pending: "Yours once the order is completed and paid",
  awaiting_registration: "Waiting for a bank account",
  paying: "On its way",
  paid: "Sent to your bank. It arrives in 1–3 days",
  failed: "Delayed. The payout needs to be checked",
  cancelled: "Not earned, since the order was cancelled or refunded",
});
