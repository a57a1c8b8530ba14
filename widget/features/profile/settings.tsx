import { type ReactElement, useState } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { User } from "../../../core/contract/accounts.ts";
import type { CashBackStatus } from "../../../core/model/cash-back.ts";
import { formatMoney, sum, toCents, toDollars } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { api, fetchFile } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { bold, rich } from "../../copy/rich.ts";
import { notify } from "../../state/notices.ts";
import { cashBackName } from "../../state/page.ts";
import { PATHS } from "../../state/paths.ts";
import { navigate } from "../../state/route.ts";
import { Banner } from "../../ui/states.tsx";
import { failureWords, useAccountForm } from "../account/form.tsx";
import { signOut } from "../account/session-keeper.ts";
import { Pending } from "../common/pending.tsx";
import { saveProfile } from "./edit-profile.tsx";

/** A payout that is on its way holds the deletion up instead. */
const FORFEITED: CashBackStatus[] = ["pending", "awaiting_registration", "failed"];

const tellFailure = (error: ApiFailure): void => notify(failureWords(error));

async function downloadData(): Promise<void> {
  const href = URL.createObjectURL(await fetchFile("/users/export"));
  Object.assign(document.createElement("a"), { href, download: "my-data.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Settings({ user }: { user: User }): ReactElement {
  const [chosen, setChosen] = useState<boolean>();
  const [isDeleting, setDeleting] = useState(false);
  const choose = async (wantsPromotions: boolean): Promise<void> => {
    setChosen(wantsPromotions);
    await saveProfile({ promotions_opt_out: !wantsPromotions }).catch(tellFailure);
    setChosen(undefined);
  };
  return (
    <div className="stack">
      <section className="panel">
        <h2>{t("Emails")}</h2>
        <label className="check">
          <input
            type="checkbox"
            checked={chosen ?? !user.promotions_opt_out}
            onChange={(event) => choose(event.currentTarget.checked)}
          />
          {t("Send me promotional emails")}
        </label>
        <p className="muted">{t("News of your own orders comes either way.")}</p>
      </section>
      <section className="panel stack">
        <h2>{t("Your data")}</h2>
        <p className="muted">
          {t("One file with your profile, photos, orders and everything else on your account.")}
        </p>
        <button type="button" className="button" onClick={() => downloadData().catch(tellFailure)}>
          {t("Download my data")}
        </button>
      </section>
      <section className="panel stack">
        <h2>{t("Delete account")}</h2>
        <p className="muted">
          {t(
            "This removes your profile, photos and rewards for good. Stores keep their past sales, without your name or contact details.",
          )}
        </p>
        {isDeleting && <DeleteForm user={user} />}
        <button
          type="button"
          className={isDeleting ? "button" : "button danger"}
          onClick={() => setDeleting(!isDeleting)}
        >
          {isDeleting ? t("Keep my account") : t("Delete my account")}
        </button>
      </section>
    </div>
  );
}

function DeleteForm({ user }: { user: User }): ReactElement {
  const { field, draw } = useAccountForm({
    initial: { current_password: "" },
    required: user.has_password ? ["current_password"] : [],
    async send(body): Promise<void> {
      await api("POST /users/deletion", { body });
      await signOut();
      navigate(PATHS.menu, { replace: true });
      notify(t("Your account has been deleted."));
    },
  });
  const earned = useQuery("GET /users/brand_discounts", { query: {} }, { personal: true, freshMs: 0 });
  if (!earned.data) return <Pending query={earned} />;
  const unpaid = earned.data.brand_discounts.filter(({ status }) => FORFEITED.includes(status));
  const fields = (
    <>
      {unpaid.length > 0 && (
        <Banner>
          {rich("You would give up <b>{amount}</b> in {name} that has not reached you yet.", {
            amount: formatMoney(toDollars(sum(unpaid.map(({ amount }) => toCents(amount))))),
            name: cashBackName(),
            b: bold,
          })}{" "}
          {unpaid.some(({ status }) => status === "awaiting_registration") &&
            t("Link a bank account first to have it sent to you.")}
        </Banner>
      )}
      {user.has_password && field("current_password")}
    </>
  );
  return draw(fields, t("Yes, delete it for good"), "danger");
}
