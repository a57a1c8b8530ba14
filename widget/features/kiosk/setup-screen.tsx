import { type ReactElement, useEffect, useId, useState } from "react";
import type { Account } from "../../../core/contract/staff/accounts.ts";
import { IDLE_SECONDS } from "../../../core/model/kiosk.ts";
import { page } from "../../state/page.ts";
import { useScreen } from "../../state/use-screen.ts";
import { CheckedForm } from "../../ui/checked-form.tsx";
import { Banner } from "../../ui/states.tsx";
import { becomeKiosk, consoleAccount, signInStaff } from "./set-up.ts";

export function SetupScreen(): ReactElement {
  const [account, setAccount] = useState<Account | null>(null);
  useScreen({ title: "Set up this kiosk" });
  useEffect(() => {
    // A session that has ended leaves the sign-in form.
    consoleAccount().then(
      (found) => found && setAccount(found),
      () => {},
    );
  }, []);
  return (
    <main className="kiosk-setup stack">
      <h1 tabIndex={-1}>Set up this kiosk</h1>
      {account ? <DeviceForm account={account} /> : <SignInForm onSignedIn={setAccount} />}
    </main>
  );
}

function SignInForm({ onSignedIn }: { onSignedIn: (account: Account) => void }): ReactElement {
  return (
    <CheckedForm
      submit="Sign in"
      send={async (typed) => onSignedIn(await signInStaff(typed("email"), typed("password")))}
    >
      {(field) => (
        <>
          <p className="muted">
            For staff of {page().store?.name ?? "the store"}. Sign in as you do in the console.
          </p>
          {field("email", "Email", { type: "email" })}
          {field("password", "Password", { type: "password" })}
        </>
      )}
    </CheckedForm>
  );
}

function DeviceForm({ account }: { account: Account }): ReactElement {
  const selectId = useId();
  const wanted = page().store;
  const stores = account.stores.filter(({ id }) => !wanted || id === wanted.id);
  if (stores.length === 0)
    return (
      <Banner>
        {account.user.email} is not on the staff of {wanted?.name ?? "any store"}.
      </Banner>
    );

  const send = (typed: (name: string) => string): Promise<void> =>
    becomeKiosk({
      params: { store_id: typed("store") },
      body: { name: typed("name").trim(), idle_seconds: Number(typed("idle_seconds")) },
    });
  return (
    <CheckedForm submit="Start kiosk" send={send}>
      {(field) => (
        <>
          <p className="muted">
            Shoppers will order on this device. Starting it signs {account.user.email} out here.
          </p>
          <div className="field">
            <label htmlFor={selectId}>Store</label>
            <select id={selectId} name="store">
              {stores.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </div>
          {field("name", "Kiosk name", {
            hint: "Tells it apart in the console, such as Front door.",
            maxLength: 60,
          })}
          {field("idle_seconds", "Idle time in seconds", {
            type: "number",
            min: IDLE_SECONDS.min,
            max: IDLE_SECONDS.max,
            defaultValue: IDLE_SECONDS.usual,
            hint: "After this long without a touch, the kiosk forgets the shopper.",
          })}
        </>
      )}
    </CheckedForm>
  );
}
