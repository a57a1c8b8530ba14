import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect, useRef } from "react";
import type { PublicSpecial } from "../../../core/contract/specials.ts";
import { formatMoney } from "../../../core/model/money.ts";
import type { Bundle, BundlePart } from "../../../core/model/special.ts";
import { t } from "../../../core/words/t.ts";
import { $keptCart } from "../../state/bag.ts";
import { openBag } from "../../state/dialogs.ts";
import { notify } from "../../state/notices.ts";
import { useShop } from "../../state/page.ts";
import { $route, navigate } from "../../state/route.ts";
import { Icon } from "../../ui/icon.tsx";
import { savingWords } from "./special-words.ts";

export function bundlePartIn(search: string): BundlePart {
  return new URLSearchParams(search).get("bundle_part") === "dependent" ? "dependent" : "independent";
}

/** Each side has its own products, so the filters of the other do not carry over. */
function showPart(part: BundlePart): void {
  navigate(`${$route.get().path}?bundle_part=${part}`, { stay: true });
}

interface BuilderProps {
  special: PublicSpecial;
  bundle: Bundle;
  part: BundlePart;
}

/** The two steps of a bundle. Progress is read from the bag, so it is what the server will charge. */
export function BundleBuilder({ special, bundle, part }: BuilderProps): ReactElement {
  const store = useShop();
  const bag = useStore($keptCart);
  const cart = bag.cart?.store.id === store.id ? bag.cart : null;
  const progress = cart?.bundle_possibilities.find((it) => it.special_id === special.id);
  const saved = cart?.applied_specials.find((it) => it.id === special.id)?.amount;
  const refusal = progress ? undefined : cart?.rejected_specials.find((it) => it.id === special.id)?.message;

  const required = bundle.independent.threshold_number_of_items_in_cart;
  const discounted = bundle.dependent.max_number_of_discounted_products;
  const added = progress ? required - progress.items_needed : 0;
  const isUnlocked = added === required;
  const news = saved
    ? t("Bundle complete. You save {amount}.", { amount: formatMoney(saved) })
    : isUnlocked
      ? t("Unlocked. Now choose what you save on.")
      : null;
  useMilestone(bag.status === "ready" ? news : undefined);

  const step = (side: BundlePart, isDone: boolean, title: string, note: string): ReactElement => (
    <li>
      <button type="button" aria-current={side === part ? "step" : undefined} onClick={() => showPart(side)}>
        <span className={isDone ? "emblem solid" : "emblem"}>
          {isDone ? <Icon name="check" /> : side === "independent" ? 1 : 2}
        </span>
        <span className="detail">
          <strong>{title}</strong> <span className="muted">{note}</span>
        </span>
      </button>
    </li>
  );
  return (
    <section className="bundle-builder" aria-label={t("Build your bundle")}>
      <ol>
        {step(
          "independent",
          isUnlocked,
          t("Buy {count, plural, one {# item} other {# items}}", { count: required }),
          t("{added} of {required} in your bag", { added, required }),
        )}
        {step(
          "dependent",
          !!saved,
          special.discount_type === "target_price" || special.discount_percent !== 100
            ? t("Get {count, plural, =1 {1} other {up to #}} at {saving}", {
                count: discounted,
                saving: savingWords(special),
              })
            : t("Get {count, plural, =1 {1} other {up to #}} free", { count: discounted }),
          saved ? t("In your bag") : isUnlocked ? t("Ready to choose") : t("After step 1"),
        )}
      </ol>
      {(news || refusal) && (
        <div className="bundle-news">
          <p>{news ?? refusal}</p>
          {(saved || refusal || part === "independent") && (
            <button
              type="button"
              className="button primary"
              onClick={saved || refusal ? openBag : () => showPart("dependent")}
            >
              {saved || refusal ? t("View bag") : t("Next step")}
            </button>
          )}
        </div>
      )}
    </section>
  );
}

/** The steps may be far above the card that was tapped, so a step forward is also told where the shopper is. */
function useMilestone(news: string | null | undefined): void {
  const last = useRef(news);
  useEffect(() => {
    if (news && last.current !== undefined && news !== last.current) notify(news);
    last.current = news;
  }, [news]);
}
