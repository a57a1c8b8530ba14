import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { $accountsOn, $user, openSignIn } from "../../state/session.ts";
import { Icon } from "../../ui/icon.tsx";

export function AccountButton(): ReactElement | null {
  const user = useStore($user);
  if (!useStore($accountsOn)) return null;
  if (!user) {
    return (
      <button type="button" className="sign-in" onClick={() => openSignIn()}>
        {t("Sign in")}
      </button>
    );
  }
  const { reservations_in_progress: orders, cash_back_pending } = user;
  const label = orders
    ? t("Profile, {orders} in progress", { orders })
    : cash_back_pending
      ? t("Profile, cash back pending")
      : t("Profile");
  return (
    <Link className="profile-link" href="/profile" aria-label={label}>
      <Icon name="user" />
      <span>{t("Profile")}</span>
      {(orders > 0 || cash_back_pending) && <span className="count">{orders || "$"}</span>}
    </Link>
  );
}
