import type { ReactElement } from "react";
import { Icon } from "../../ui/icon.tsx";
import "./common.css";

interface FileButtonProps {
  label: string;
  accept: string;
  primary?: boolean;
  busy?: boolean;
  multiple?: boolean;
  onPick: (file: File, ...others: File[]) => void;
}

export function FileButton({
  label,
  accept,
  primary,
  busy,
  multiple,
  onPick,
}: FileButtonProps): ReactElement {
  return (
    <label className={primary ? "button primary file-button" : "button file-button"}>
      <Icon name="upload" />
      {busy ? "Uploading…" : label}
      <input
        type="file"
        className="unseen"
        accept={accept}
        multiple={multiple}
        // Holds back the form around it, which would be saved without the file.
        ref={(input) => input?.setCustomValidity(busy ? "Wait for the upload to finish." : "")}
        onChange={({ currentTarget: input }) => {
          const [file, ...others] = input.files ?? [];
          // So that the same file, corrected, can be chosen again.
          input.value = "";
          if (file && !busy) onPick(file, ...others);
        }}
      />
    </label>
  );
}
