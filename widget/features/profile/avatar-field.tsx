import type { ReactElement } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { User } from "../../../core/contract/accounts.ts";
import { t } from "../../../core/words/t.ts";
import { api, serverUrl } from "../../api/request.ts";
import { failureText } from "../../copy/messages.ts";
import { notify } from "../../state/notices.ts";
import { $user } from "../../state/session.ts";
import { preparePhoto } from "../documents/photo.ts";
import { PhotoField } from "../documents/photo-field.tsx";

const PIXELS = 256;

async function send({ upload }: { upload: Blob }): Promise<void> {
  const { upload: file } = await preparePhoto(upload, PIXELS);
  $user.set((await api("PUT /users/avatar", { file })).user);
}

function remove(): void {
  api("DELETE /users/avatar", {}).then(
    ({ user }) => $user.set(user),
    (failure: ApiFailure) => notify(failureText(failure)),
  );
}

export function AvatarField({ user: { avatar } }: { user: User }): ReactElement {
  return (
    <div className="profile-photo">
      <PhotoField
        name="avatar"
        label={t("Public picture for your reviews")}
        isAdded={avatar !== null}
        preview={avatar ? serverUrl(avatar) : undefined}
        send={send}
      />
      {avatar && (
        <button type="button" className="text-link" aria-label={t("Remove your picture")} onClick={remove}>
          {t("Remove")}
        </button>
      )}
    </div>
  );
}
