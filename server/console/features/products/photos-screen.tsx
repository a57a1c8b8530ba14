import { type ReactElement, useState } from "react";
import type { AnswerOf } from "../../../../client/calls.ts";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Button } from "../../ui/button.tsx";
import { SwitchField } from "../../ui/fields.tsx";
import { plural } from "../../ui/format.ts";
import { Card, Page } from "../../ui/page.tsx";
import { Badge } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { toast } from "../../ui/toasts.tsx";
import { useAction } from "../../ui/use-action.ts";
import { FileButton } from "../common/file-button.tsx";
import { scalePicture } from "../common/scale-picture.ts";
import { StoresField } from "../common/stores-field.tsx";
import { dotted } from "../common/words.ts";
import { PHOTO_SIDE } from "./photo-fields.tsx";

type Match = AnswerOf<"POST /staff/stores/:store_id/photo_matches">["matches"][number];

interface Chosen extends Match {
  file: File;
  /** Set once it has been tried. */
  outcome?: "added" | Error;
}

export function PhotosScreen(): ReactElement {
  const { params } = useShop();
  const [store_ids, setStoreIds] = useState([params.store_id]);
  const [files, setFiles] = useState<File[]>([]);
  const [chosen, setChosen] = useState<Chosen[]>([]);
  const [replaces, setReplaces] = useState(false);
  const { busy, run } = useAction();
  const lacking = useQuery("GET /staff/stores/:store_id/products", {
    params,
    query: { photo: "none", per_page: 1 },
  }).data?.total;
  const targetsOf = ({ products, outcome }: Chosen): Match["products"] =>
    outcome === "added" ? [] : products.filter(({ has_photo }) => replaces || !has_photo);
  const due = chosen.filter((it) => targetsOf(it).length > 0);

  const match = (picked: File[], ids: number[]): void => {
    setFiles(picked);
    setStoreIds(ids);
    setChosen([]);
    if (picked.length === 0 || ids.length === 0) return;
    void run(async () => {
      const body = { names: picked.map(({ name }) => name), store_ids: ids };
      const { matches } = await api("POST /staff/stores/:store_id/photo_matches", { params, body });
      setChosen(matches.map((found, at) => ({ ...found, file: picked[at] as File })));
    });
  };
  const upload = async (one: Chosen): Promise<"added"> => {
    const { photo } = await api("POST /staff/stores/:store_id/images", {
      params,
      file: await scalePicture(one.file, PHOTO_SIDE),
    });
    const products = targetsOf(one).map(({ store_id, id }) => ({ store_id, id }));
    await api("POST /staff/stores/:store_id/photos", { params, body: { photo, products } });
    return "added";
  };
  const uploadAll = async (): Promise<void> => {
    for (const one of due) {
      const outcome = await upload(one).catch((error: Error) => error);
      setChosen((all) => all.map((it) => (it.file === one.file ? { ...it, outcome } : it)));
    }
  };
  const share = async (): Promise<void> => {
    const { products } = await api("POST /staff/stores/:store_id/shared_photos", {
      params,
      body: { store_ids },
    });
    toast(`${plural(products, "product")} got a photo`);
  };

  return (
    <Page
      title="Photos"
      description={lacking === undefined ? " " : `${plural(lacking, "product")} in this store with no photo.`}
      back={{ href: "/products", label: "Products" }}
    >
      <Card
        title="Upload many at once"
        description="Name each file after its product’s SKU or name, such as 10442.jpg or Plum Drops.png."
      >
        <StoresField
          hint="One photo serves the same product in each."
          value={store_ids}
          onChange={(ids) => busy || match(files, ids)}
        />
        <SwitchField
          label="Also for products that have a photo"
          hint="The new one comes first."
          value={replaces}
          disabled={busy}
          onChange={setReplaces}
        />
        <div className="actions">
          <FileButton
            label="Choose photos"
            accept="image/jpeg,image/png,image/webp"
            multiple
            onPick={(...picked) => busy || match(picked, store_ids)}
          />
          {due.length > 0 && (
            <Button look="primary" busy={busy} onClick={() => run(uploadAll)}>
              Add {plural(due.length, "photo")}
            </Button>
          )}
          {store_ids.length > 1 && chosen.length === 0 && (
            <Button icon="copy" busy={busy} onClick={() => run(share)}>
              Share the photos that these stores have
            </Button>
          )}
        </div>
        {chosen.length > 0 && (
          <Table
            label="Chosen photos"
            rows={chosen}
            rowKey={({ file }) => file.name}
            columns={[
              { header: "File", cell: ({ file }) => <strong>{file.name}</strong> },
              { header: "Product", cell: productOf },
              { header: "Status", cell: (one) => <Status {...one} isDue={due.includes(one)} /> },
            ]}
          />
        )}
      </Card>
    </Page>
  );
}

function productOf({ products }: Chosen): string {
  const stores = new Set(products.map(({ store_id }) => store_id)).size;
  return dotted(products[0]?.name ?? "None", stores > 1 && `${stores} stores`);
}

function Status({ outcome, products, is_ambiguous, isDue }: Chosen & { isDue: boolean }): ReactElement {
  if (outcome === "added") return <Badge tone="good">Added</Badge>;
  if (outcome) return <span className="problem">{outcome.message}</span>;
  if (is_ambiguous) return <Badge tone="warning">Several match: use the SKU</Badge>;
  if (products.length === 0) return <Badge tone="warning">No match</Badge>;
  return isDue ? <Badge tone="info">Ready</Badge> : <Badge>Has a photo</Badge>;
}
