import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { CheckoutSection } from "../../../core/app-modes.ts";
import { t } from "../../../core/words/t.ts";
import { deliveryLine, modeLabel } from "../../copy/labels.ts";
import { focusProblem } from "../../dom/problem.ts";
import { profile } from "../../state/page.ts";
import { Icon } from "../../ui/icon.tsx";
import { InfoStep } from "./info-step.tsx";
import { OptionsStep } from "./options-step.tsx";
import { PaymentStep } from "./payment-step.tsx";
import { Problems } from "./problems.tsx";
import type { Checkout } from "./use-checkout.ts";

export interface StepProps {
  checkout: Checkout;
  onDone: () => void;
}

const BODIES: Record<CheckoutSection, (props: StepProps) => ReactElement> = {
  options: OptionsStep,
  info: InfoStep,
  payments: PaymentStep,
};

function heading(section: CheckoutSection, { cart, store, slot, form }: Checkout): [string, string] {
  if (section === "payments") return [t("Payment"), ""];
  const { firstName, lastName, email } = form.customer;
  if (section === "info") return [t("Your details"), `${firstName} ${lastName} · ${email}`];
  const address = cart.delivery && cart.delivery_address && deliveryLine(cart.delivery_address);
  return [modeLabel(cart.reservation_mode, store), [slot?.display_name, address].filter(Boolean).join("\n")];
}

/** The accordion. One section is open, and a section unlocks when those before it are valid. */
export function Steps({ checkout }: { checkout: Checkout }): ReactElement {
  const order = profile().checkoutSections;
  return (
    // What is typed while the order is on its way could not be part of it.
    <div className="steps" inert={checkout.form.isPlacing}>
      {order.map((section, index) => {
        const Body = BODIES[section];
        const [title, summary] = heading(section, checkout);
        return (
          <Section
            key={section}
            title={title}
            summary={checkout.isValid[section] && checkout.form.openSection ? summary : null}
            number={index + 1}
            isOpen={index === checkout.openIndex}
            isUnlocked={index <= checkout.lastUnlockedIndex}
            onOpen={() => checkout.open(section)}
          >
            <Problems checkout={checkout} place={section} />
            <Body checkout={checkout} onDone={() => checkout.open(order[index + 1] ?? section)} />
          </Section>
        );
      })}
    </div>
  );
}

interface SectionProps {
  title: string;
  /** Null until the section is complete. */
  summary: string | null;
  number: number;
  isOpen: boolean;
  isUnlocked: boolean;
  onOpen: () => void;
  children: ReactNode;
}

function Section({
  title,
  summary,
  number,
  isOpen,
  isUnlocked,
  onOpen,
  children,
}: SectionProps): ReactElement {
  const toggle = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(isOpen);
  useEffect(() => {
    const hasOpened = isOpen && !wasOpen.current && document.hasFocus();
    if (hasOpened && !focusProblem(toggle.current?.closest("section"))) toggle.current?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);

  const isDone = !isOpen && summary !== null;
  return (
    <section className="step">
      <h2>
        <button ref={toggle} type="button" aria-expanded={isOpen} disabled={!isUnlocked} onClick={onOpen}>
          <span className={isDone ? "step-mark done" : "step-mark"}>
            {isDone ? <Icon name="check" /> : number}
          </span>
          <span className="step-title">
            {title} {isDone && <small>{summary}</small>}
          </span>
          {isDone && isUnlocked && <span className="text-link">{t("Edit")}</span>}
        </button>
      </h2>
      {isOpen && <div className="step-body">{children}</div>}
    </section>
  );
}
