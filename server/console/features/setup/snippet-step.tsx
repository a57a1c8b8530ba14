import type { ReactElement } from "react";
import { Link } from "wouter";
import { orderingWarnings } from "../../../../core/faults/ordering-words.ts";
import { useAccount, useShop } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { Copyable } from "../../ui/copyable.tsx";
import { Card } from "../../ui/page.tsx";
import { Notice } from "../../ui/states.tsx";
import { MenuLink } from "../store/menu-link.tsx";

const OWN_MACHINE = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/;

export function SnippetStep({ onDone }: { onDone: () => void }): ReactElement {
  const { snippet, setup, ordering } = useShop();
  const { server } = useAccount();
  const obstacles = [
    ...orderingWarnings(ordering, "console"),
    !setup.menu && "The menu has no products yet.",
    !setup.site && "No website may show the menu yet.",
    !setup.tax && "No tax is added to orders.",
    !setup.limits && "No purchase limits have been chosen.",
    OWN_MACHINE.test(server.public_url) &&
      "This address works only on the computer that runs Coldframe. For real shoppers, start it with PUBLIC_URL set and copy the snippet again.",
  ].filter((obstacle) => obstacle !== false);

  return (
    <>
      <Card
        title="Paste this where the menu should be"
        description="Your website's editor has a block for it, called HTML, Embed or Code."
      >
        <Copyable label="snippet" text={snippet} />
        {obstacles.length > 0 && (
          <Notice tone="warning">
            <strong>Before shoppers come</strong>
            <ul className="guide-next">
              {obstacles.map((obstacle) => (
                <li key={obstacle}>{obstacle}</li>
              ))}
            </ul>
          </Notice>
        )}
      </Card>
      <Card title="Then">
        <ul className="guide-next">
          <li>Place an order yourself, and watch it arrive under Orders.</li>
          <li>
            <Link href="/team">Invite your staff</Link>, and keep Orders open at the counter with the sound
            on.
          </li>
          <li>
            <Link href="/notifications">Have new orders mailed to you</Link>.
          </li>
        </ul>
        <div className="actions end">
          <MenuLink />
          <Button look="primary" onClick={onDone}>
            Go to orders
          </Button>
        </div>
      </Card>
    </>
  );
}
