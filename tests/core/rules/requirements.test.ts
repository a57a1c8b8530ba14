import { expect, test } from "vitest";
import {
  checkoutRequirements,
  documentErrors,
  guestCheckout,
  missingAgreements,
} from "../../../core/rules/requirements.ts";
import { aStore } from "../../support/builders.ts";

test.each([
  [{}, "pickup", []],
  [{ delivery_id_required: true }, "pickup", []],
  [{ delivery_id_required: true }, "delivery", ["governmentIdentificationUrl"]],
  [{ pickup_id_required: true }, "curbside", ["governmentIdentificationUrl"]],
  [{ medical_documentation_requirement: "number" }, "pickup", ["mmjIdNumber"]],
  [{ medical_documentation_requirement: "photo" }, "pickup", ["mmjIdBackUrl"]],
  [{ medical_documentation_requirement: "photo_and_number" }, "pickup", ["mmjIdBackUrl", "mmjIdNumber"]],
])("with %j, a %s order that has only the card's front lacks %j", (settings, mode, missing) => {
  const errors = documentErrors(checkoutRequirements(aStore(settings), mode), {
    mmjIdFrontUrl: "/front",
    mmjIdNumber: " ",
  });
  expect(Object.keys(errors)).toEqual(missing);
});

test("only the required agreements of the order's mode must be accepted", () => {
  const store = aStore({
    checkout_agreement_versions: [
      { id: 1, label: "Terms" },
      { id: 2, label: "I will be home", reservation_mode: "delivery" },
      { id: 3, label: "Send me offers", consent_requirement: "optional" },
    ],
  });
  const missing = (mode, ids) => missingAgreements(checkoutRequirements(store, mode), ids).map((it) => it.id);
  expect([missing("pickup", []), missing("pickup", [1]), missing("delivery", [1, 3])]).toEqual([
    [1],
    [],
    [2],
  ]);
});

test.each([
  [null, [true, true]],
  [{ disabled: true }, [false, true]],
  [{ disabled: true, enforced: true }, [false, false]],
])(
  "guest checkout under %j, with and without sign-in on the page, is %j",
  (guest_checkout_setting, expected) => {
    const store = aStore({ guest_checkout_setting });
    expect([false, true].map((authDisabled) => guestCheckout(store, { authDisabled }))).toEqual(expected);
  },
);
