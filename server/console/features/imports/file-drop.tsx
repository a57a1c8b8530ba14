import { type ReactElement, useState } from "react";
import { MAX_FILE_BYTES } from "../../../../core/model/import-mapping.ts";
import { Empty, Notice } from "../../ui/states.tsx";
import { FileButton } from "../common/file-button.tsx";
import "./imports.css";

export function FileDrop({ upload }: { upload: (file: File) => Promise<void> }): ReactElement {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const take = async (file: File | undefined): Promise<void> => {
    if (!file || busy) return;
    if (file.size > MAX_FILE_BYTES) return setProblem(`The file is over ${MAX_FILE_BYTES / 1e6} MB.`);
    setBusy(true);
    setProblem("");
    await upload(file).catch((error: Error) => setProblem(error.message));
    setBusy(false);
  };
  const button = (
    <FileButton label="Choose a file" accept=".csv,.tsv,.txt,.xlsx,.json" primary busy={busy} onPick={take} />
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same without a mouse
    <div
      className="file-drop"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void take(event.dataTransfer.files[0]);
      }}
    >
      <Empty icon="upload" title="Drop your menu here" action={button}>
        An export from your point of sale, or your own spreadsheet with a name, a category and a price in each
        row. CSV, Excel or JSON. You see what will change before anything does.
      </Empty>
      {problem && <Notice tone="danger">{problem}</Notice>}
    </div>
  );
}
