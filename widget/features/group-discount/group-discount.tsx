import { type CSSProperties, type ReactElement, useState } from "react";
import type { User } from "../../../core/contract/accounts.ts";
import { GROUP_REFUSALS } from "../../../core/rules/group-discounts.ts";
import { t } from "../../../core/words/t.ts";
import { calmTitle } from "../../copy/calm-title.ts";
import { storeWord } from "../../copy/labels.ts";
import type { BagProps } from "../../state/bag.ts";
import { $keptCart, reloadBag } from "../../state/bag.ts";
import { choose, usePendingChoice } from "../../state/cart-changes.ts";
import { Choices } from "../../ui/choices.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Banner } from "../../ui/states.tsx";
import { Accordion } from "../common/accordion.tsx";
import { SignInFromBag } from "../common/sign-in-link.tsx";
import { BirthDate, Photos } from "./proof.tsx";

const NONE = "none";
const ROOM_FOR_TITLES = { "--choice-width": "150px" } as CSSProperties;

export function GroupDiscount({ user, ...bag }: BagProps & { user: User | null }): ReactElement {
  const word = storeWord(bag.store, "specials", "");
  return (
    <Accordion
      label={word ? t("Group {word}", { word: word.toLowerCase() }) : t("Group discount")}
      icon={<Icon name="user" />}
      startsOpen={bag.cart.group_special_id !== null}
    >
      {user ? (
        <Groups key={user.id} user={user} {...bag} />
      ) : (
        <SignInFromBag>
          {word ? t("Sign in to see {word}", { word: word.toLowerCase() }) : GROUP_REFUSALS.sign_in}
        </SignInFromBag>
      )}
    </Accordion>
  );
}

function Groups({ cart, store, user }: BagProps & { user: User }): ReactElement {
  /** One that the shopper picked and has yet to qualify for. */
  const [wantedId, setWantedId] = useState<number | null>(null);
  const { user_group_special_id: appliedId = cart.group_special_id } = usePendingChoice();
  const shown = cart.group_specials.find(({ id }) => id === (wantedId ?? appliedId));

  const pick = (id: number | null): void => {
    const now = $keptCart.get().cart;
    const isRefused = Boolean(now?.group_specials.find((it) => it.id === id)?.refusal);
    setWantedId(isRefused ? id : null);
    if (!isRefused || appliedId !== null) choose({ user_group_special_id: isRefused ? null : id });
  };
  const tryAgain = (): Promise<void> => reloadBag().then(() => pick(wantedId));

  return (
    <>
      <div style={ROOM_FOR_TITLES}>
        <Choices
          legend={t("Your group")}
          hideLegend
          options={[
            { value: NONE, label: t("None") },
            ...cart.group_specials.map(({ id, title }) => ({ value: `${id}`, label: calmTitle(title) })),
          ]}
          value={shown ? `${shown.id}` : NONE}
          onChange={(value) => pick(value === NONE ? null : Number(value))}
        />
      </div>
      {shown?.refusal && <Banner>{GROUP_REFUSALS[shown.refusal]}</Banner>}
      {(shown?.refusal === "birth_date" || shown?.refusal === "age") && (
        <BirthDate user={user} onSaved={tryAgain} />
      )}
      {shown?.refusal === "photo" && <Photos kinds={shown.photos} store={store} onSaved={tryAgain} />}
      {shown && shown.id === cart.group_special_id && (
        <p role="status" className="muted">
          {cart.group_special_note ?? shown.terms ?? t("Staff will check that you qualify at hand-over.")}
        </p>
      )}
    </>
  );
}
