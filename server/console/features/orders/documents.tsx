import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { StaffOrder } from "../../../../core/contract/staff/orders.ts";
import { useShop } from "../../api/session.ts";
import { reloadQueries, useQuery } from "../../api/use-query.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { formatDateTime } from "../../ui/format.ts";
import { Loaded } from "../../ui/states.tsx";

const TITLES: Record<string, string> = {
  government_id: "Government ID",
  medical_front: "Medical card, front",
  medical_back: "Medical card, back",
};

/** Fetched only when asked for: other shoppers can see a counter's screen. */
export function DocumentButton({ uuid, kind }: StaffOrder["documents"][number]): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const params = { ...useShop().params, uuid };
  const file = useQuery(
    "GET /staff/stores/:store_id/documents/:uuid",
    { params },
    { skip: !isOpen, once: true },
  );
  const title = TITLES[kind] ?? "Document";
  const close = (): void => {
    setOpen(false);
    // The order now names one more who has looked.
    void reloadQueries();
  };
  return (
    <>
      <Button icon="person" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Dialog title={title} wide onClose={close}>
          <Loaded query={file}>{(photo) => <Photo photo={photo} title={title} />}</Loaded>
        </Dialog>
      )}
    </>
  );
}

function Photo({ photo, title }: { photo: Blob; title: string }): ReactElement {
  const url = useMemo(() => URL.createObjectURL(photo), [photo]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img className="document" src={url} alt={`${title}, as the shopper uploaded it`} />;
}

export function DocumentViews({ views }: { views: StaffOrder["document_views"] }): ReactElement | null {
  const zone = useShop().store.time_zone_identifier;
  if (views.length === 0) return null;
  return (
    <ul className="muted hint" aria-label="Who opened the documents">
      {views.map(({ kind, name, created_at }) => (
        <li key={kind + created_at}>
          {TITLES[kind] ?? "Document"}: opened by {name ?? "staff"}, {formatDateTime(created_at, zone)}
        </li>
      ))}
    </ul>
  );
}
