import type { ReactElement } from "react";
import { Button } from "../../ui/button.tsx";
import { useAction } from "../../ui/use-action.ts";

export function DownloadButton({
  name,
  read,
  children,
}: {
  name: string;
  read: () => Promise<Blob>;
  children: string;
}): ReactElement {
  const { busy, run } = useAction();
  const download = async (): Promise<void> => {
    const href = URL.createObjectURL(await read());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Safari reads the file only after its own prompt.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return (
    <Button icon="download" busy={busy} onClick={() => run(download)}>
      {children}
    </Button>
  );
}
