import { type ReactElement, useId, useState } from "react";
import { ApiFailure } from "../../../client/failure.ts";
import { t } from "../../../core/words/t.ts";
import { failureText } from "../../copy/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { preparePhoto } from "./photo.ts";

const unreadable = (): string => t("We can’t read that file. Please choose a JPEG, PNG or WebP photo.");

interface PhotoFieldProps {
  name: string;
  label: string;
  isAdded: boolean;
  preview: string | undefined;
  error?: string | undefined;
  send: (photo: { upload: Blob; preview: string }) => Promise<void>;
}

export function PhotoField({ name, label, isAdded, preview, send, ...given }: PhotoFieldProps): ReactElement {
  const id = useId();
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const error = isSending ? undefined : (failure ?? given.error);

  const onChoose = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    setSending(true);
    setFailure(undefined);
    await preparePhoto(file)
      .then(send)
      .catch((cause) => setFailure(cause instanceof ApiFailure ? failureText(cause) : unreadable()));
    setSending(false);
    // So that choosing the same file again is a change.
    input.value = "";
  };

  return (
    <div>
      <div className={isAdded ? "upload done" : "upload"} aria-busy={isSending}>
        {preview ? <img src={preview} alt="" /> : <Icon name="card" />}
        <div>
          <label htmlFor={id}>{label}</label>
          <p className="muted" role="status">
            {isSending
              ? t("Uploading…")
              : isAdded
                ? t("Added. Tap to replace.")
                : t("Take or choose a photo")}
          </p>
        </div>
        <Icon name={isAdded ? "check" : "plus"} />
        <input
          id={id}
          name={name}
          type="file"
          accept="image/jpeg,image/png,image/webp"
          aria-invalid={error !== undefined}
          aria-describedby={`${id}-note`}
          onChange={(event) => onChoose(event.currentTarget)}
        />
      </div>
      <p id={`${id}-note`} className="field-note">
        {error && <span role="alert">{error}</span>}
      </p>
    </div>
  );
}
