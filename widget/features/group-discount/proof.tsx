import type { ReactElement } from "react";
import type { User } from "../../../core/contract/accounts.ts";
import type { PhotoKind } from "../../../core/contract/documents.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { refreshUser } from "../../state/session.ts";
import { typedDate } from "../account/facts.ts";
import { useAccountForm } from "../account/form.tsx";
import { PhotoField } from "../documents/photo-field.tsx";
import { photoLabel } from "../documents/photo-labels.ts";

/** What a discount needs is added to the profile from here, so that the shopper never leaves the bag. */

interface ProofProps {
  onSaved: () => Promise<void>;
}

export function BirthDate({ user, onSaved }: ProofProps & { user: User }): ReactElement {
  const { field, draw } = useAccountForm({
    initial: { birth_date: typedDate(user.birth_date) },
    required: ["birth_date"],
    async send(document): Promise<void> {
      if (document.birth_date === typedDate(user.birth_date)) return;
      await api("PATCH /documents", { body: { document } });
      await Promise.all([refreshUser(), onSaved()]);
    },
  });
  return draw(field("birth_date"), t("Save"));
}

export function Photos({
  kinds,
  store,
  onSaved,
}: ProofProps & { kinds: PhotoKind[]; store: PublicStore }): ReactElement {
  const { data, reload } = useQuery("GET /documents", {}, { personal: true, freshMs: 0 });
  const send = async (kind: PhotoKind, file: Blob): Promise<void> => {
    await api("PUT /documents/:kind", { params: { kind }, file });
    await Promise.all([reload(), onSaved()]);
  };
  return (
    <>
      {kinds.map((kind) => (
        <PhotoField
          key={kind}
          name={kind}
          label={photoLabel(kind, store)}
          isAdded={Boolean(data?.document[kind])}
          preview={undefined}
          send={({ upload }) => send(kind, upload)}
        />
      ))}
    </>
  );
}
