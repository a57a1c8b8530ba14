import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import type { User } from "../../../core/contract/accounts.ts";
import { t } from "../../../core/words/t.ts";
import { $dialog } from "../../state/dialogs.ts";
import { $route } from "../../state/route.ts";
import { refreshUser } from "../../state/session.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { WithUser } from "../account/sign-in-prompt.tsx";
import { useProgram } from "../bank/state.ts";
import { NotFound } from "../common/not-found.tsx";
import { balanceLabel, useBalances } from "../rewards/balances.tsx";
import { ProfilePage } from "./profile-page.tsx";
import { ReservationScreen } from "./reservation-screen.tsx";
import { profileSections } from "./sections.tsx";

export function ProfileScreen(): ReactElement {
  const { path } = useStore($route);
  return (
    <WithUser prompt={t("Sign in to see your profile and your reservations.")}>
      {(user) => screenAt(path.replace(/^(\/profile)?\/?/, ""), user)}
    </WithUser>
  );
}

function screenAt(name: string, user: User): ReactElement {
  if (name === "") return <Overview user={user} />;
  const [, id, view] = /^reservations\/([1-9]\d{0,14})(?:\/(receipt|store))?$/.exec(name) ?? [];
  if (id) return <ReservationScreen key={id} id={Number(id)} view={view} />;
  const section = profileSections().find((it) => it.name === name);
  if (!section) return <NotFound />;
  return (
    <ProfilePage key={name} title={section.title}>
      <section.Content user={user} />
    </ProfilePage>
  );
}

function Overview({ user }: { user: User }): ReactElement {
  useScreen({ title: t("Profile") });
  useEffect(() => void refreshUser(), []);
  const [balance, ...otherBalances] = useBalances().data ?? [];
  const has = { password: user.has_password, bank: useProgram(), rewards: balance };
  const notes: Record<string, string | null> = {
    reservations:
      user.reservations_in_progress > 0
        ? t("{orders} in progress", { orders: user.reservations_in_progress })
        : null,
    // Points of two stores do not add up.
    rewards: balance && otherBalances.length === 0 ? balanceLabel(balance) : null,
  };
  const name = [user.first_name, user.last_name].filter(Boolean).join(" ");
  return (
    <div className="narrow stack profile">
      <div className="profile-head">
        <span className="emblem">
          <Icon name="user" />
        </span>
        <div>
          <h1 tabIndex={-1}>{name || t("Profile")}</h1>
          <p className="muted">{user.email}</p>
        </div>
      </div>
      <ul className="link-list">
        {profileSections()
          .filter(({ needs }) => !needs || has[needs])
          .map(({ name, title, summary }) => (
            <li key={name}>
              <Link href={`/profile/${name}`}>
                <span className="detail">
                  <strong>{title}</strong>
                  <span className="muted">{summary}</span>
                </span>
                {notes[name] && <span className="status active">{notes[name]}</span>}
                <Icon name="forward" />
              </Link>
            </li>
          ))}
      </ul>
      {/* A host that signed the shopper in also signs them out. */}
      {user.external_id === null && (
        <button type="button" className="button" onClick={() => $dialog.set("logout")}>
          {t("Sign out")}
        </button>
      )}
    </div>
  );
}
