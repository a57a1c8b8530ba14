import { type ReactElement, useReducer, useState } from "react";
import { Link, useLocation } from "wouter";
import { useAccount, useShop } from "../api/session.ts";
import { Dialog } from "../ui/dialog.tsx";
import { SelectField } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { mayLeave } from "../ui/unsaved.ts";
import { NAV_GROUPS, type Screen } from "./screens.ts";

type Item = NonNullable<Screen["nav"]> & { href: string };

const TABS = 4;

/** A sidebar on wide screens. Narrow ones get a tab bar, with the whole list behind "More". */
export function Navigation({ screens }: { screens: Screen[] }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const items = screens.flatMap(({ path, nav }) =>
    nav ? { ...nav, href: path.replace(/\/[:*].*/, "") } : [],
  );
  return (
    <>
      <nav className="sidebar" aria-label="Console">
        <FullList items={items} />
      </nav>
      <nav className="tab-bar" aria-label="Console">
        {items
          .filter(({ group }) => group === "daily")
          .slice(0, TABS)
          .map((item) => (
            <NavLink key={item.href} item={item} />
          ))}
        <button type="button" onClick={() => setOpen(true)}>
          <Icon name="menu" />
          More
        </button>
      </nav>
      {isOpen && (
        <Dialog title="Go to" onClose={close}>
          <FullList items={items} onPick={close} />
        </Dialog>
      )}
    </>
  );
}

function FullList({ items, onPick }: { items: Item[]; onPick?: () => void }): ReactElement {
  return (
    <div className="navigation">
      <StoreSwitcher />
      {NAV_GROUPS.filter((group) => items.some((item) => item.group === group)).map((group) => (
        <ul key={group}>
          {items
            .filter((item) => item.group === group)
            .map((item) => (
              <li key={item.href}>
                <NavLink item={item} onPick={onPick} />
              </li>
            ))}
        </ul>
      ))}
    </div>
  );
}

function NavLink({ item, onPick }: { item: Item; onPick?: () => void }): ReactElement {
  const [location] = useLocation();
  const isCurrent = `${location}/`.startsWith(`${item.href}/`);
  return (
    <Link href={item.href} aria-current={isCurrent ? "page" : undefined} onClick={onPick}>
      <Icon name={item.icon} />
      {item.label}
      {item.badge && <item.badge />}
    </Link>
  );
}

function StoreSwitcher(): ReactElement {
  const { stores, is_server_owner } = useAccount();
  const { store } = useShop();
  const [, navigate] = useLocation();
  // Puts the choice back when the move is called off.
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const options = stores.map(({ id, name }) => ({ value: `/stores/${id}`, label: name }));
  if (is_server_owner) options.push({ value: "/new-store", label: "Add a store…" });
  if (options.length === 1) return <strong className="store-name">{store.name}</strong>;
  return (
    <SelectField
      label="Store"
      hideLabel
      options={options}
      value={`/stores/${store.id}`}
      onChange={async (path) => {
        if (await mayLeave()) navigate(`~/console${path}`);
        else redraw();
      }}
    />
  );
}
