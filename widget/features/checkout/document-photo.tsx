import { useStore } from "@nanostores/react";
import { type ReactElement, useId, useState } from "react";
import type { DocumentKind } from "../../../core/contract/uploads.ts";
import { ApiFailure, api } from "../../api/request.ts";
import { failureText } from "../../copy/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { $form, setCustomerField, updateForm } from "./form.ts";
import { preparePhoto } from "./photo.ts";

const KINDS = {
  governmentIdentificationUrl: "government_id",
  mmjIdFrontUrl: "medical_front",
  mmjIdBackUrl: "medical_back",
} satisfies Record<string, DocumentKind>;

const UNREADABLE = "We can’t read that file. Please choose a JPEG, PNG or WebP photo.";

interface DocumentPhotoProps {
  cartUuid: string;
  name: keyof typeof KINDS;
  label: string;
}

async function uploadPhoto({ cartUuid, name }: DocumentPhotoProps, file: File): Promise<void> {
  const { upload, preview } = await preparePhoto(file);
  const answer = await api("POST /uploads", {
    query: { cart_uuid: cartUuid, kind: KINDS[name] },
    file: upload,
  });
  setCustomerField(name, answer.upload.url);
  updateForm({ previews: { ...$form.get().previews, [name]: preview } });
}

export function DocumentPhoto(props: DocumentPhotoProps): ReactElement {
  const id = useId();
  const { previews, fieldErrors } = useStore($form);
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const preview = previews[props.name];
  const error = isSending ? undefined : (failure ?? fieldErrors[props.name]);

  const onChoose = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    setSending(true);
    setFailure(undefined);
    await uploadPhoto(props, file).catch((cause) =>
      setFailure(cause instanceof ApiFailure ? failureText(cause) : UNREADABLE),
    );
    setSending(false);
    // So that choosing the same file again is a change.
    input.value = "";
  };

  return (
    <div>
      <div className={preview ? "upload done" : "upload"} aria-busy={isSending}>
        {preview ? <img src={preview} alt="" /> : <Icon name="card" />}
        <div>
          <label htmlFor={id}>{props.label}</label>
          <p className="muted" role="status">
            {isSending ? "Uploading…" : preview ? "Added. Tap to replace." : "Take or choose a photo"}
          </p>
        </div>
        <Icon name={preview ? "check" : "plus"} />
        <input
          id={id}
          name={props.name}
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
