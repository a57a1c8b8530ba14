import { type ReactElement, useState } from "react";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Loaded } from "../../ui/states.tsx";
import { FileDrop } from "./file-drop.tsx";
import { ImportRun } from "./import-run.tsx";

const UNFINISHED = ["reading", "review", "applying"];

/** From choosing a file to a changed menu. An unfinished import is taken up again. */
export function ImportPanel({ onDone }: { onDone?: () => void }): ReactElement {
  const { params } = useShop();
  const earlier = useQuery("GET /staff/stores/:store_id/imports", { params }, { once: true });
  const [chosenId, setId] = useState<number | null>();
  const upload = async (file: File): Promise<void> => {
    const query = { file_name: file.name.slice(0, 300) };
    setId((await api("POST /staff/stores/:store_id/imports", { params, query, file })).import.id);
  };
  return (
    <Loaded query={earlier}>
      {({ imports }) => {
        const id =
          chosenId === undefined ? imports.find((it) => UNFINISHED.includes(it.status))?.id : chosenId;
        if (!id) return <FileDrop upload={upload} />;
        return <ImportRun key={id} id={id} onDone={onDone} onClose={() => setId(null)} />;
      }}
    </Loaded>
  );
}
