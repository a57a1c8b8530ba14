import { type ReactElement, useRef, useState } from "react";
import type { AnswerOf } from "../../../../client/calls.ts";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import type { FieldProps } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { FieldGroup } from "../../ui/list-fields.tsx";
import { Notice } from "../../ui/states.tsx";
import type { Binding } from "../../ui/use-form.ts";
import { FileButton } from "./file-button.tsx";
import { scalePicture } from "./scale-picture.ts";

/** A picture, or a stand-in when there is none or it does not load. */
export function Thumbnail({ url, alt = "" }: { url: string | null | undefined; alt?: string }): ReactElement {
  const [broken, setBroken] = useState<string>();
  return (
    <span className="thumbnail">
      {url && url !== broken ? (
        <img
          src={url.startsWith("/api/v1/images/") ? `/api/v1/pictures?width=200&src=${url}` : url}
          alt={alt}
          loading="lazy"
          onError={() => setBroken(url)}
        />
      ) : (
        <Icon name="box" />
      )}
    </span>
  );
}

interface UploadProps {
  label: string;
  /** The longest side, in pixels, of what is sent. */
  side: number;
  onUploaded: (uploaded: AnswerOf<"POST /staff/stores/:store_id/images">) => void;
}

export function PictureUpload(props: UploadProps): ReactElement {
  const { params } = useShop();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  // The form may have been edited during the upload.
  const latest = useRef(props);
  latest.current = props;

  const upload = async (original: File): Promise<void> => {
    setBusy(true);
    setProblem("");
    try {
      const file = await scalePicture(original, props.side);
      const uploaded = await api("POST /staff/stores/:store_id/images", { params, file });
      latest.current.onUploaded(uploaded);
    } catch (error) {
      setProblem((error as Error).message);
    }
    setBusy(false);
  };
  return (
    <>
      <FileButton label={props.label} accept="image/jpeg,image/png,image/webp" busy={busy} onPick={upload} />
      {problem && <Notice tone="danger">{problem}</Notice>}
    </>
  );
}

export function PictureField(props: FieldProps & Binding<string | null> & { side: number }): ReactElement {
  const { value, onChange, side, ...field } = props;
  const noun = field.label.toLowerCase();
  return (
    <FieldGroup {...field}>
      <div className="actions">
        {value && <Thumbnail url={value} alt={field.label} />}
        <PictureUpload
          label={`${value ? "Replace" : "Add"} ${noun}`}
          side={side}
          onUploaded={({ url }) => onChange(url)}
        />
        {value && (
          <Button look="quiet" icon="trash" aria-label={`Remove ${noun}`} onClick={() => onChange(null)} />
        )}
      </div>
    </FieldGroup>
  );
}
