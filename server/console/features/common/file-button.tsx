import type { ReactElement } from "react";
import { Icon } from "../../ui/icon.tsx";
import "./common.css";

interface FileButtonProps {
  label: string;
  accept: string;
  primary?: boolean;
  busy?: boolean;
  onPick: (file: File) => void;
}

export function FileButton({ label, accept, primary, busy, onPick }: FileButtonProps): ReactElement {
  return (
    <label className={primary ? "button primary file-button" : "button file-button"}>
      <Icon name="upload" />
      {busy ? "Uploading…" : label}
      <input
        type="file"
        className="unseen"
        accept={accept}
        // Holds back the form around it, which would be saved without the file.
        ref={(input) => input?.setCustomValidity(busy ? "Wait for the upload to finish." : "")}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // So that the same file, corrected, can be chosen again.
          input.value = "";
          if (file && !busy) onPick(file);
        }}
      />
    </label>
  );
}
