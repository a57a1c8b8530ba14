import { type CustomerType, servedTypes } from "../../../core/model/customer-type.ts";
import type { Store } from "../../../core/model/store.ts";
import { ADULT_AGE, minimumAges } from "../../../core/rules/ages.ts";
import type { PageSubject } from "../../../widget/app/server-entry.tsx";
import { warningOf } from "../stores/present.ts";

/** Past this a page gives the states' warnings alone, and each store's tile its license. */
const MOST_NAMED = 20;

/** What a page must ask and say, for all the stores that it sells from. */
export function pageRules(
  stores: Store[],
): Pick<PageSubject, "minimumAges" | "dualStoreIds" | "licensed" | "warnings"> {
  const ages: Partial<Record<CustomerType, number>> = stores.length > 0 ? {} : { adult_use: ADULT_AGE };
  for (const store of stores) {
    for (const type of servedTypes(store)) ages[type] = Math.max(ages[type] ?? 0, minimumAges(store)[type]);
  }
  const isFew = stores.length <= MOST_NAMED;
  const warnings = stores.map((store) =>
    warningOf(isFew ? store : { state: store.state, custom_warning: null }),
  );
  return {
    minimumAges: ages,
    dualStoreIds: stores.filter((store) => servedTypes(store).length > 1).map(({ id }) => id),
    licensed: isFew
      ? stores.flatMap(({ name, license_number }) => (license_number ? { name, license_number } : []))
      : [],
    warnings: [...new Set(warnings.flatMap((warning) => warning ?? []))],
  };
}
