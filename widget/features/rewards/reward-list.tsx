import { type ReactElement, type ReactNode, useState } from "react";
import type { Wallet, WalletReward } from "../../../core/contract/rewards.ts";
import { formatMoney } from "../../../core/model/money.ts";
import { t, translated } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { storeWord } from "../../copy/labels.ts";
import { bold, rich } from "../../copy/rich.ts";
import type { BagProps } from "../../state/bag.ts";
import { changeCart } from "../../state/cart-changes.ts";
import { Banner } from "../../ui/states.tsx";
import { rewardChoices } from "./choices.ts";
import { useBusy } from "./use-busy.ts";
import { pointsLabel, rewardsWord } from "./words.ts";

interface RewardListProps extends BagProps {
  wallet: Wallet;
  /** Also moves the focus to the panel, since the button that was pressed goes away. */
  reload: () => Promise<void>;
}

export function RewardList({ cart, store, wallet, reload }: RewardListProps): ReactElement {
  const { isBusy, refusal, run } = useBusy();
  const [prefersRewards, setPrefersRewards] = useState(false);
  const { points, online, unfit, inStore, next, replacesSpecials } = rewardChoices(wallet, cart);
  const word = rewardsWord(store);
  const cost = (reward: WalletReward): string => pointsLabel(reward.point_value, store);
  const redeem = ({ crm_reward_id }: WalletReward): Promise<void> =>
    // The wallet may have locked, or its points gone to another order.
    changeCart((cart_uuid) =>
      api("POST /carts/apply_crm_redemption", { body: { cart_uuid, crm_reward_id } }),
    ).finally(reload);

  return (
    <>
      {points !== null && (
        <p role="status" className="callout">
          {rich("<b>{points}</b> to spend.", { points: pointsLabel(points, store), b: bold })}{" "}
          {next &&
            t("{points} more for {reward}.", {
              points: pointsLabel(next.point_value - points, store),
              reward: translated(next.reward_name),
            })}
        </p>
      )}
      {refusal && <Banner>{refusal}</Banner>}
      {online.length + unfit.length + inStore.length === 0 && (
        <p className="muted">
          {t("You do not qualify for {applied, plural, =0 {any} other {additional}} {word} at {store}.", {
            applied: cart.crm_redemptions.length,
            word,
            store: store.name,
          })}
        </p>
      )}
      {online.length > 0 && replacesSpecials && (
        <p className="muted">
          {t("Using {word} removes the {amount} that you save with {specials}.", {
            word,
            amount: formatMoney(cart.all_discounts_total),
            specials: storeWord(store, "specials", t("specials")).toLowerCase(),
          })}
        </p>
      )}
      {online.length > 0 && replacesSpecials && !prefersRewards ? (
        <button type="button" className="button" onClick={() => reload().then(() => setPrefersRewards(true))}>
          {t("Use {word} instead", { word })}
        </button>
      ) : (
        online.map((reward) => (
          <Row key={reward.crm_reward_id} name={reward.reward_name} detail={cost(reward)}>
            <RowButton
              verb={t("Redeem")}
              name={reward.reward_name}
              isBusy={isBusy}
              onClick={() => run(() => redeem(reward))}
            />
          </Row>
        ))
      )}
      {unfit.map(({ reward, why }) => (
        <Row key={reward.crm_reward_id} name={reward.reward_name} detail={`${cost(reward)} · ${why}`} />
      ))}
      {inStore.map((reward) => (
        <Row key={reward.crm_reward_id} name={reward.reward_name} detail={cost(reward)}>
          <span className="muted">{t("In store only")}</span>
        </Row>
      ))}
    </>
  );
}

/** These can be removed even while the wallet is locked or cannot be read. */
export function AppliedRewards({
  cart,
  store,
  onRemoved,
}: BagProps & { onRemoved: () => void }): ReactElement {
  const { isBusy, refusal, run } = useBusy();
  const remove = (id: number): Promise<void> =>
    changeCart(() => api("DELETE /carts/remove_crm_redemption", { body: { id } })).then(onRemoved);
  return (
    <>
      {cart.crm_redemptions.map(({ id, reward_name, point_value }) => (
        <Row
          key={id}
          name={reward_name}
          detail={t("Applied for {points}", { points: pointsLabel(point_value, store) })}
          isApplied
        >
          <RowButton
            verb={t("Remove")}
            name={reward_name}
            isBusy={isBusy}
            onClick={() => run(() => remove(id))}
          />
        </Row>
      ))}
      {refusal && <Banner>{refusal}</Banner>}
    </>
  );
}

function Row(props: {
  name: string;
  detail: string;
  isApplied?: boolean;
  children?: ReactNode;
}): ReactElement {
  return (
    <div
      className={props.isApplied ? "inline-form callout" : "inline-form"}
      style={{ alignItems: "center", paddingBlock: props.isApplied ? 8 : 0 }}
    >
      <div>
        <strong>{translated(props.name)}</strong>
        <p className="muted">{props.detail}</p>
      </div>
      {props.children}
    </div>
  );
}

function RowButton(props: {
  verb: string;
  name: string;
  isBusy: boolean;
  onClick: () => void;
}): ReactElement {
  const { verb, name, isBusy, onClick } = props;
  return (
    <button
      type="button"
      className="button"
      aria-label={`${verb} ${translated(name)}`}
      aria-busy={isBusy}
      onClick={onClick}
    >
      {verb}
    </button>
  );
}
