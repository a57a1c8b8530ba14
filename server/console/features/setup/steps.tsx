import type { ComponentType, ReactElement } from "react";
import { type StoreAnswer, useShop } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { SwitchField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Card } from "../../ui/page.tsx";
import { ImportPanel } from "../imports/import-panel.tsx";
import { HoursFields } from "../store/hours-fields.tsx";
import { LimitFields } from "../store/limit-fields.tsx";
import { type StoreForm, useStoreForm } from "../store/store-form.ts";
import { TaxStep } from "../store/taxes/tax-fields.tsx";
import { OriginFields } from "../store/website-fields.tsx";
import { SnippetStep } from "./snippet-step.tsx";

interface StepProps {
  onDone: () => void;
}

interface Step {
  id: string;
  name: string;
  title: string;
  description: string;
  doneBy: keyof StoreAnswer["setup"];
  component: ComponentType<StepProps>;
}

export const STEPS: Step[] = [
  {
    id: "hours",
    name: "Hours",
    title: "When can shoppers pick up?",
    description: "Curbside and delivery can be added later, under Settings.",
    doneBy: "hours",
    component: settingsStep(PickupHours),
  },
  {
    id: "tax",
    name: "Tax",
    title: "What tax do you charge?",
    description: "So that the total in the bag is the total at the counter.",
    doneBy: "tax",
    component: settingsStep(TaxStep),
  },
  {
    id: "limits",
    name: "Limits",
    title: "How much may a shopper buy?",
    description: "Check the purchase limits that apply where you sell.",
    doneBy: "limits",
    component: settingsStep(LimitFields),
  },
  {
    id: "menu",
    name: "Menu",
    title: "Bring in your menu",
    description: "Use the file as it is. Its columns do not need renaming.",
    doneBy: "menu",
    component: MenuStep,
  },
  {
    id: "site",
    name: "Website",
    title: "Where will the menu appear?",
    description: "It shows only on the websites that you name.",
    doneBy: "site",
    component: settingsStep(OriginFields),
  },
  {
    id: "snippet",
    name: "Go live",
    title: "Put the menu on your website",
    description: "The last step: one snippet to paste.",
    doneBy: "first_order",
    component: SnippetStep,
  },
];

function settingsStep(Fields: ComponentType<StoreForm>): ComponentType<StepProps> {
  return function SettingsStep({ onDone }: StepProps): ReactElement {
    const form = useStoreForm({ onSaved: onDone });
    return (
      <Card>
        <Form form={form} submit="Save and continue" secondary={<SkipButton onDone={onDone} />}>
          <Fields form={form} />
        </Form>
      </Card>
    );
  };
}

function SkipButton({ onDone }: StepProps): ReactElement {
  return (
    <Button look="quiet" onClick={onDone}>
      Skip for now
    </Button>
  );
}

function PickupHours({ form }: StoreForm): ReactElement {
  return (
    <>
      <HoursFields form={form} />
      <SwitchField
        label="Take orders while closed"
        hint="They are for the next time that you open."
        {...form.field("allow_off_hours_ordering")}
      />
    </>
  );
}

function MenuStep({ onDone }: StepProps): ReactElement {
  const { setup } = useShop();
  return (
    <>
      <ImportPanel onDone={onDone} />
      {!setup.menu && (
        <div className="actions end">
          <SkipButton onDone={onDone} />
        </div>
      )}
    </>
  );
}
