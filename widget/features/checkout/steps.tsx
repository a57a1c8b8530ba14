import { useStore } from "@nanostores/react";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import type { PublicStore, ReservationSlot } from "../../../core/contract/stores.ts";
import type { CheckoutSection } from "../../../core/modes.ts";
import { customerErrors } from "../../../core/rules/customer.ts";
import { modeLabel } from "../../copy/labels.ts";
import { profile } from "../../state/page.ts";
import { Icon } from "../../ui/icon.tsx";
import { Banner } from "../../ui/states.tsx";
import { Blockers } from "../bag/blockers.tsx";
import { $form, updateForm } from "./form.ts";
import { InfoStep } from "./info-step.tsx";
import { OptionsStep } from "./options-step.tsx";
import { PaymentStep } from "./payment-step.tsx";

interface StepsProps {
  cart: Cart;
  store: PublicStore;
  slots: ReservationSlot[];
}

interface Step {
  title: string;
  isValid: boolean;
  summary?: string | undefined;
  body: ReactNode;
}

/** The accordion. One section is open, and a section unlocks when those before it are valid. */
export function Steps({ cart, store, slots }: StepsProps): ReactElement {
  const form = useStore($form);
  const order = profile().checkoutSections;
  const slot = form.slot === undefined ? slots[0] : slots.find(({ from }) => from === form.slot?.from);
  const { firstName, lastName, email } = form.customer;
  const errors = { ...customerErrors(form.customer, store.birth_date_required), ...form.fieldErrors };
  const after = (section: CheckoutSection): void =>
    updateForm({ openSection: order[order.indexOf(section) + 1] ?? section, error: null });

  const steps: Record<CheckoutSection, Step> = {
    options: {
      title: modeLabel(cart.reservation_mode, store),
      isValid: slot !== undefined,
      summary: slot?.display_name,
      body: <OptionsStep store={store} slots={slots} slot={slot} onDone={() => after("options")} />,
    },
    info: {
      title: "Your details",
      isValid: Object.keys(errors).length === 0,
      summary: `${firstName} ${lastName} · ${email}`,
      body: <InfoStep store={store} onDone={() => after("info")} />,
    },
    payments: { title: "Payment", isValid: false, body: slot && <PaymentStep cart={cart} slot={slot} /> },
  };
  const unlocked = order.findIndex((section) => !steps[section].isValid);
  const openIndex = Math.min(form.openSection ? order.indexOf(form.openSection) : 0, unlocked);
  const isBlocker = cart.checkout_blockers.some(({ message }) => message === form.error);

  return (
    <div className="steps">
      {order.map((section, index) => (
        <Section
          key={section}
          step={steps[section]}
          number={index + 1}
          isOpen={index === openIndex}
          isUnlocked={index <= unlocked}
          onOpen={() => updateForm({ openSection: section })}
        >
          <Blockers cart={cart} />
          {form.error && !isBlocker && <Banner>{form.error}</Banner>}
        </Section>
      ))}
    </div>
  );
}

interface SectionProps {
  step: Step;
  number: number;
  isOpen: boolean;
  isUnlocked: boolean;
  onOpen: () => void;
  /** Problems, shown in the section that is open, where the shopper is looking. */
  children: ReactNode;
}

function Section({ step, number, isOpen, isUnlocked, onOpen, children }: SectionProps): ReactElement {
  const toggle = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(isOpen);
  useEffect(() => {
    if (isOpen && !wasOpen.current) toggle.current?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);

  const isDone = !isOpen && isUnlocked && step.isValid;
  return (
    <section className="step">
      <h2>
        <button ref={toggle} type="button" aria-expanded={isOpen} disabled={!isUnlocked} onClick={onOpen}>
          <span className={isDone ? "step-mark done" : "step-mark"}>
            {isDone ? <Icon name="check" /> : number}
          </span>
          <span className="step-title">
            {step.title} {isDone && <small>{step.summary}</small>}
          </span>
          {isDone && <span className="text-link">Edit</span>}
        </button>
      </h2>
      {isOpen && (
        <div className="step-body">
          {children}
          {step.body}
        </div>
      )}
    </section>
  );
}
