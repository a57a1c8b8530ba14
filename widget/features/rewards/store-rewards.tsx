import { type ReactElement, useRef, useState } from "react";
import type { User } from "../../../core/contract/accounts.ts";
import type { Wallet } from "../../../core/contract/rewards.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { storeWord } from "../../copy/labels.ts";
import type { BagProps } from "../../state/bag.ts";
import { refreshUser } from "../../state/session.ts";
import { Banner } from "../../ui/states.tsx";
import { CodeForm } from "../account/code-form.tsx";
import { useAccountForm } from "../account/form.tsx";
import { Accordion } from "../common/accordion.tsx";
import { SignInFromBag } from "../common/sign-in-link.tsx";
import { AppliedRewards, RewardList } from "./reward-list.tsx";
import { useBusy } from "./use-busy.ts";
import { pointsLabel, rewardsWord } from "./words.ts";

/** Not among the shared icons, which the first view pays for. */
const STAR = (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="m12 3.5 2.6 5.5 5.9.8-4.3 4.1 1 6-5.2-2.9-5.2 2.9 1-6-4.3-4.1 5.9-.8L12 3.5Z" />
  </svg>
);

interface WalletProps extends BagProps {
  wallet: Wallet;
  reload: () => Promise<void>;
}

export function StoreRewards({ user, ...bag }: BagProps & { user: User | null }): ReactElement {
  return (
    <Accordion
      label={storeWord(bag.store, "store_reward", t("Store rewards"))}
      icon={STAR}
      startsOpen={bag.cart.crm_redemptions.length > 0}
    >
      {!user && <SignInFromBag>{t("Sign in to see {word}", { word: rewardsWord(bag.store) })}</SignInFromBag>}
      {user && (user.phone ? <WalletPanel key={user.id} {...bag} /> : <AddPhone {...bag} />)}
    </Accordion>
  );
}

function AddPhone({ store }: BagProps): ReactElement {
  const { field, draw } = useAccountForm({
    initial: { phone: "" },
    required: ["phone"],
    send: (user) => api("PATCH /users", { body: { user } }).then(refreshUser),
  });
  return draw(
    field("phone", { hint: t("Add your number to use {word}.", { word: rewardsWord(store) }) }),
    t("Save"),
  );
}

function WalletPanel(bag: BagProps): ReactElement {
  const request = { params: { id: bag.store.id }, query: {} };
  const query = useQuery("GET /stores/:id/crm_integration", request, { personal: true, freshMs: 0 });
  const { data, error, reload } = query;
  const panel = useRef<HTMLDivElement>(null);
  // Each step removes the button that was pressed, and the focus would be lost with it.
  const keepFocus = (): void => panel.current?.focus({ preventScroll: true });
  const wallet = error ? undefined : data?.crm_integration;
  const Step =
    wallet?.signed_up === false ? Invitation : wallet?.wallet_state === "locked" ? Unlock : RewardList;
  return (
    <div className="stack" ref={panel} tabIndex={-1} style={{ gap: 12, outline: "none" }}>
      {wallet && <Step {...bag} wallet={wallet} reload={() => reload().then(keepFocus)} />}
      {!wallet && !error && <p className="muted">{t("Loading…")}</p>}
      {error && (
        <>
          <Banner>{t("Unable to get your store reward points")}</Banner>
          <button type="button" className="button" onClick={reload}>
            {t("Try again")}
          </button>
        </>
      )}
      <AppliedRewards {...bag} onRemoved={keepFocus} />
    </div>
  );
}

function Invitation({ store, wallet, reload }: WalletProps): ReactElement {
  const { isBusy, refusal, run } = useBusy();
  const [hasAsked, setAsked] = useState(false);
  const join = async (): Promise<void> => {
    await api("POST /stores/:id/crm_integration", { params: { id: store.id } });
    await reload();
    setAsked(true);
  };
  const program = { store: store.name, word: rewardsWord(store) };
  const { joining_points: gift, points_per_dollar: rate } = wallet;
  if (hasAsked)
    return (
      <p role="status">
        {t("Almost there. Reply to the text from {store} to finish joining.", { store: store.name })}
      </p>
    );
  return (
    <>
      <p>
        {rate
          ? t("Join {store} {word} and earn {points} for every $1 you spend.", {
              ...program,
              points: pointsLabel(rate, store),
            })
          : t("Join {store} {word}.", program)}{" "}
        {gift ? <strong>{t("You start with {points}.", { points: pointsLabel(gift, store) })}</strong> : null}
        {wallet.crm_provider !== "built_in" &&
          t("Your name, phone and email go to the store's rewards service, which will text you.")}
      </p>
      {refusal && <Banner>{refusal}</Banner>}
      <button type="button" className="button" aria-busy={isBusy} onClick={() => run(join)}>
        {t("Join {word}", { word: rewardsWord(store) })}
      </button>
    </>
  );
}

function Unlock({ cart, store, wallet, reload }: WalletProps): ReactElement {
  const [isEntering, setEntering] = useState(false);
  const verify = (auth_code: string): Promise<void> =>
    api("GET /stores/:id/crm_integration", { params: { id: store.id }, query: { auth_code } }).then(
      reload,
      // The code was right and is spent; only the points could not be read.
      (error) => (error.code === "rewards_unavailable" ? reload() : Promise.reject(error)),
    );
  return isEntering ? (
    <CodeForm
      send={(channel) => api("POST /carts/initiate_crm_auth", { body: { cart_uuid: cart.uuid, channel } })}
      verify={verify}
      onCancel={() => setEntering(false)}
    />
  ) : (
    <>
      <p>
        {t(
          "To see and use your {word}, enter the 4-digit code that we {channel, select, phone {text} other {email}} you.",
          { word: rewardsWord(store), channel: wallet.integration_type },
        )}
      </p>
      <button type="button" className="button" onClick={() => setEntering(true)}>
        {t("Unlock {word}", { word: rewardsWord(store) })}
      </button>
    </>
  );
}
