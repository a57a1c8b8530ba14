import type { ApiFailure } from "../../client/failure.ts";
import type { AddressIn } from "../../core/contract/delivery.ts";
import { t } from "../../core/words/t.ts";
import { api } from "../api/request.ts";
import { failureText } from "../copy/messages.ts";
import { $keptCart } from "./bag.ts";
import { changeCart, saveChoice, saveCode } from "./cart-changes.ts";
import { $form, type Edits, setEdit, updateForm } from "./checkout-form.ts";

export type EditName = keyof Edits;

/** Dollars as people type them: "4", "$4.50", "4,50". Blank is no tip, and anything else is null. */
export function parseTip(typed: string): number | null {
  const text = typed.replace(/[$\s]/g, "").replace(",", ".");
  return /^\d{0,5}(\.\d{0,2})?$/.test(text) ? Number(text) || 0 : null;
}

async function locate(line: string, street2: string): Promise<AddressIn> {
  const body = { store_id: $keptCart.get().cart?.store.id ?? 0, address: line };
  const { address } = await api("POST /delivery/geocode", { body });
  return { ...address, street2: street2 || (address.street2 ?? "") };
}

/** Each rejects with a refusal. */
const SAVERS: Record<EditName, (edits: Edits) => Promise<void>> = {
  async address({ address }): Promise<void> {
    // The server takes a blank street for no change at all.
    if (!address || !(address.line ?? address.street).trim())
      throw new Error(t("Please enter a valid address."));
    const { line, ...parts } = address;
    await saveChoice({ delivery_address: line === undefined ? parts : await locate(line, parts.street2) });
  },
  code: ({ code = "" }) => saveCode(code.trim()),
  async tip({ tip = "" }): Promise<void> {
    const tip_amount = parseTip(tip);
    if (tip_amount === null) throw new Error(t("Please enter a numeric value."));
    // The totals already show it, so nothing is held up meanwhile.
    await changeCart((uuid) => api("PATCH /carts", { body: { uuid, tip_amount } }));
  },
};

/** Resolves to whether the cart took it. If not, the edit stays in its field with the reason. */
export async function saveEdit(name: EditName): Promise<boolean> {
  const { edits } = $form.get();
  if (edits[name] === undefined) return true;
  const failure = await SAVERS[name](edits).catch((error: ApiFailure) => error);
  const now = $form.get();
  // Typing went on meanwhile, or another call has saved it.
  if (now.edits[name] !== edits[name]) return now.edits[name] === undefined;
  if (!failure) setEdit(name, undefined);
  else {
    const error = { text: failureText(failure), isRefusal: !failure.isInconclusive };
    updateForm({ editErrors: { ...now.editErrors, [name]: error } });
  }
  return !failure;
}

/** Those of `names` that are on screen and must be saved before the shopper goes on. */
export function unsavedEdits(names: EditName[]): EditName[] {
  const { edits, editErrors } = $form.get();
  const isMoot = {
    address: $keptCart.get().cart?.reservation_mode !== "delivery",
    // The shopper has been told, and an order needs no code.
    code: editErrors.code?.isRefusal,
    tip: false,
  };
  return names.filter((name) => edits[name] !== undefined && !isMoot[name]);
}

export async function saveEdits(names: EditName[]): Promise<boolean> {
  return (await Promise.all(unsavedEdits(names).map(saveEdit))).every(Boolean);
}
