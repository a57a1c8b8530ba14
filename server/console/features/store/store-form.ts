import type { StoreAnswer } from "../../api/session.ts";
import type { FormState } from "../../ui/use-form.ts";

export type StoreSettings = StoreAnswer["store"];

/** What every group of store fields takes. */
export interface StoreForm {
  form: FormState<StoreSettings>;
}
