import { t } from "../words/t.ts";

export interface Licensed {
  name: string;
  license_number: string | null;
}

export function licenseLine(store: Licensed): string | null {
  return store.license_number
    ? t("{store}, license {number}", { store: store.name, number: store.license_number })
    : null;
}
