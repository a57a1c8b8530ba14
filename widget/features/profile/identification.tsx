import { type ReactElement, useEffect, useState } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { User } from "../../../core/contract/accounts.ts";
import type { IdentityDocument, PhotoKind } from "../../../core/contract/documents.ts";
import { t } from "../../../core/words/t.ts";
import { api, fetchFile } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { reloadBag } from "../../state/bag.ts";
import { notify } from "../../state/notices.ts";
import { refreshUser } from "../../state/session.ts";
import { Spinner } from "../../ui/states.tsx";
import { typedDate } from "../account/facts.ts";
import { failureWords, useAccountForm } from "../account/form.tsx";
import { useStoreHere } from "../account/support-link.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { preparePhoto } from "../documents/photo.ts";
import { PhotoField } from "../documents/photo-field.tsx";
import { PHOTO_KINDS, photoLabel } from "../documents/photo-labels.ts";

export function Identification({ user }: { user: User }): ReactElement {
  const store = useStoreHere();
  const { data, error, reload } = useQuery("GET /documents", {}, { personal: true, freshMs: 0 });
  // A discount in the bag may rest on what changed.
  const onSaved = async ({ message }: { message: string }): Promise<void> => {
    await Promise.all([reload(), refreshUser(), reloadBag()]);
    notify(message);
  };
  const { field, draw } = useAccountForm({
    initial: {
      first_name: user.first_name ?? "",
      last_name: user.last_name ?? "",
      birth_date: typedDate(user.birth_date),
    },
    send: async (document) => onSaved(await api("PATCH /documents", { body: { document } })),
  });
  return (
    <div className="stack">
      <section className="panel stack">
        <h2>{t("As on your ID")}</h2>
        {draw(
          <>
            <div className="field-pair">
              {field("first_name")}
              {field("last_name")}
            </div>
            {field("birth_date")}
          </>,
          t("Save"),
        )}
      </section>
      <section className="panel stack">
        <h2>{t("Photos")}</h2>
        <p className="muted">
          {t(
            "Add only what you need. A store sees a photo only with an order that needs it, and each is deleted after 180 days.",
          )}
        </p>
        {!data && (error ? <LoadFailure onRetry={reload} /> : <Spinner />)}
        {data &&
          PHOTO_KINDS.map((kind) => (
            <Photo
              key={kind}
              kind={kind}
              label={photoLabel(kind, store)}
              photo={data.document[kind]}
              onSaved={onSaved}
            />
          ))}
      </section>
    </div>
  );
}

interface PhotoProps {
  kind: PhotoKind;
  label: string;
  photo: IdentityDocument[PhotoKind];
  onSaved: (answer: { message: string }) => Promise<void>;
}

function Photo({ kind, label, photo, onSaved }: PhotoProps): ReactElement {
  const [preview, setPreview] = useState<string>();
  const version = photo?.expires_at;
  // A picture's own request could not carry the token.
  useEffect(() => {
    if (!version) return;
    fetchFile(`/documents/${kind}`)
      .then(preparePhoto)
      .then(
        (prepared) => setPreview(prepared.preview),
        () => {},
      );
  }, [kind, version]);

  const request = { params: { kind } };
  const remove = (): Promise<void> =>
    api("DELETE /documents/:kind", request).then(onSaved, (error: ApiFailure) => notify(failureWords(error)));
  return (
    <div className="profile-photo">
      <PhotoField
        name={kind}
        label={label}
        isAdded={photo !== null}
        preview={photo ? preview : undefined}
        send={async ({ upload }) => onSaved(await api("PUT /documents/:kind", { ...request, file: upload }))}
      />
      {photo && (
        <button
          type="button"
          className="text-link"
          aria-label={t("Remove {label}", { label })}
          onClick={remove}
        >
          {t("Remove")}
        </button>
      )}
    </div>
  );
}
