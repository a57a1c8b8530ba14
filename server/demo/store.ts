import * as v from "valibot";
import { WEEKDAYS } from "../../core/model/fulfilment.ts";
import { Store } from "../../core/model/store.ts";

export const DEMO_STORE_ID = 1;

/** The invented shop of demo-host/, whose pages repeat its name, address and colour. */
export function demoStore(): Store {
  const roundTheClock = WEEKDAYS.map((day) => ({ day, period: { from: "00:00", to: "00:00" } }));
  return v.parse(Store, {
    id: DEMO_STORE_ID,
    name: "Fernhollow Cannabis",
    slug: "fernhollow-cannabis",
    description: "An invented dispensary with an invented menu. Orders placed here are never filled.",
    phone: "(775) 555-0142",
    email: "hello@fernhollow.example",
    address: "418 Glasshouse Lane",
    city: "Alder Springs",
    state: "NV",
    zip: "89000",
    time_zone_identifier: "America/Los_Angeles",
    allowed_origins: ["http://localhost:*", "http://127.0.0.1:*"],
    custom_theme_color: "#2b5d47",
    working_hours: roundTheClock,
    pickup_hours: roundTheClock,
    allow_future_day_ordering: true,
    pickup_window: 30,
    pickup_min_lead_time_minutes: 15,
    pickup_max_lead_time_minutes: 48 * 60,
    pickup_payment_options: ["Cash", "Debit"],
    sales_tax_rate: 6.85,
    store_taxes: [
      { name: "State excise tax", rate: 10 },
      { name: "City cannabis tax", rate: 3 },
    ],
  } satisfies v.InferInput<typeof Store>);
}
