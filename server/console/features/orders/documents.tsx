import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { StaffOrder } from "../../../../core/contract/staff/orders.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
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
  return (
    <>
      <Button icon="person" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Dialog title={title} wide onClose={() => setOpen(false)}>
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
