import type { ReactElement } from "react";
import type { StaffOrder } from "../../../../core/contract/staff/orders.ts";
import { formatDay, formatPhone } from "../../ui/format.ts";
import { languageName } from "../common/translation-fields.tsx";

/** A ticket goes out with the bag, so it leaves off what only staff should see. */
export function ShopperFacts({ order, onPaper }: { order: StaffOrder; onPaper?: boolean }): ReactElement {
  const { phone, email, birthDate, mmjIdNumber } = order.customer;
  const to = order.delivery_address;
  const facts = {
    Phone: phone && <a href={`tel:${phone}`}>{formatPhone(phone)}</a>,
    "Deliver to":
      to && [to.street, to.street2, to.city, to.state_code, to.zipcode].filter(Boolean).join(", "),
    Vehicle: order.vehicle,
    Language: order.language && order.language !== "en" && languageName(order.language),
    Note: onPaper && order.message,
    ...(!onPaper && {
      Email: email,
      Born: birthDate && formatDay(birthDate, { year: "numeric" }),
      "Medical card": mmjIdNumber,
      "Agreed to": order.agreements.map(({ label }) => label).join("\n"),
    }),
  };
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, fact]) => fact)
        .map(([label, fact]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
    </dl>
  );
}
