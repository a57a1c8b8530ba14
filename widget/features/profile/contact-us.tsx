import type { ReactElement } from "react";
import { Link } from "wouter";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { t } from "../../../core/words/t.ts";
import { page } from "../../state/page.ts";
import { useStoreHere } from "../account/support-link.tsx";

export function ContactUs(): ReactElement {
  const store = useStoreHere();
  const { name, support_email } = page().operator;
  return (
    <div className="stack">
      <section className="panel">
        <h2>{t("About an order")}</h2>
        <p className="muted">{t("Each reservation has a message thread with the store’s staff.")}</p>
        <Link className="text-link" href="/profile/reservations">
          {t("Your reservations")}
        </Link>
      </section>
      {store && <StoreCard store={store} />}
      {support_email && (
        <section className="panel">
          <h2>{t("About your account")}</h2>
          <p className="muted">{t("Write to {name}.", { name })}</p>
          <Reach href={`mailto:${support_email}`} label={support_email} />
        </section>
      )}
    </div>
  );
}

type ReachableStore = Pick<PublicStore, "name" | "address" | "city" | "state" | "zip" | "phone"> & {
  email?: string | null;
};

export function StoreCard({ store }: { store: ReachableStore }): ReactElement {
  const { name, address, city, state, zip, phone, email } = store;
  return (
    <section className="panel">
      <h2>{name}</h2>
      <p className="muted">{[address, city, [state, zip].join(" ").trim()].filter(Boolean).join(", ")}</p>
      <div className="detail">
        {phone && <Reach href={`tel:${phone.replace(/[^\d+]/g, "")}`} label={phone} />}
        {email && <Reach href={`mailto:${email}`} label={email} />}
      </div>
    </section>
  );
}

/** A frame may not go to such an address itself. */
function Reach({ href, label }: { href: string; label: string }): ReactElement {
  return (
    <a className="text-link" href={href} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}
