import type { ReactElement } from "react";
import { Link } from "wouter";
import type { SpecialRecord } from "../../../../core/contract/staff/specials.ts";
import { SPECIAL_STATUSES } from "../../../../core/model/special.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Icon } from "../../ui/icon.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { Badge, Empty, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { dotted } from "../common/words.ts";
import { discountLine, STATUSES, TYPES } from "./words.ts";

export function SpecialsScreen(): ReactElement {
  const query = useQuery("GET /staff/stores/:store_id/specials", { params: useShop().params });
  const add = (
    <Link href="/specials/new" className="button primary">
      <Icon name="add" />
      Add special
    </Link>
  );
  return (
    <Page title="Specials" actions={add}>
      <Loaded query={query}>
        {({ specials }) => {
          const imported = specials.filter(({ source }) => source === "menu");
          return (
            <>
              <Card>
                <SpecialsTable
                  label="Your specials"
                  records={specials.filter(({ source }) => source === "staff")}
                />
              </Card>
              {imported.length > 0 && (
                <Card
                  title="Sale prices from your menu file"
                  description="To change one, change the file and import it again."
                >
                  <SpecialsTable label="Sale prices from your menu file" records={imported} />
                </Card>
              )}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function SpecialsTable({ label, records }: { label: string; records: SpecialRecord[] }): ReactElement {
  const rank = ({ status }: SpecialRecord): number => SPECIAL_STATUSES.indexOf(status);
  return (
    <Table
      label={label}
      rows={records.toSorted((a, b) => rank(a) - rank(b))}
      rowKey={({ special }) => special.id}
      empty={
        <Empty icon="percent" title="No specials of your own yet">
          Put products on sale, reward bigger orders or hand out a promo code.
        </Empty>
      }
      columns={[
        {
          header: "Special",
          cell: ({ special, source, store_ids }) => (
            <div className="titled">
              <div>
                {source === "staff" ? (
                  <Link href={`/specials/${special.id}`}>{special.title}</Link>
                ) : (
                  <strong>{special.title}</strong>
                )}
                <span className="muted">
                  {dotted(
                    TYPES[special.special_type].title,
                    discountLine(special),
                    special.promo_code && `Code ${special.promo_code}`,
                    store_ids.length > 1 && `${store_ids.length} stores`,
                  )}
                </span>
              </div>
            </div>
          ),
        },
        {
          header: "Status",
          cell: ({ status }) => <Badge tone={STATUSES[status][0]}>{STATUSES[status][1]}</Badge>,
        },
        { header: "Orders", kind: "number", cell: ({ uses }) => uses },
      ]}
    />
  );
}
