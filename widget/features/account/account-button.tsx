import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { $accountsOn, $user, openSignIn } from "../../state/session.ts";
import { Icon } from "../../ui/icon.tsx";

export function AccountButton(): ReactElement | null {
  const user = useStore($user);
  if (!useStore($accountsOn)) return null;
  if (!user) {
    return (
      <button type="button" className="sign-in" onClick={() => openSignIn()}>
        Sign in
      </button>
    );
  }
  const { reservations_in_progress: orders, cash_back_pending } = user;
  const news = orders ? `, ${orders} in progress` : cash_back_pending ? ", cash back pending" : "";
  return (
    <Link className="profile-link" href="/profile" aria-label={`Profile${news}`}>
      <Icon name="user" />
      <span>Profile</span>
      {news && <span className="count">{orders || "$"}</span>}
    </Link>
  );
}
