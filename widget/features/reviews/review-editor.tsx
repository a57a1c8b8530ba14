import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { Review, ReviewDraft } from "../../../core/contract/reviews.ts";
import { MAX_NICKNAME_LENGTH } from "../../../core/model/review.ts";
import { t } from "../../../core/words/t.ts";
import { expireQueries } from "../../api/query-cache.ts";
import { api } from "../../api/request.ts";
import { failureText } from "../../copy/messages.ts";
import { notify } from "../../state/notices.ts";
import { $user } from "../../state/session.ts";
import { ReviewForm } from "./review-form.tsx";

interface ReviewEditorProps {
  /** What the shopper wrote before. */
  written: Review | undefined;
  /** The stars that a link chose. */
  rating?: number;
  asksEffects?: boolean;
  save: (review: ReviewDraft) => Promise<unknown>;
  onDone: () => void;
}

/** Writes, rewrites or deletes a shopper's one review of a product or a store. */
export function ReviewEditor({ written, rating = 0, onDone, ...form }: ReviewEditorProps): ReactElement {
  const nickname = useStore($user)?.nickname?.slice(0, MAX_NICKNAME_LENGTH) ?? "";
  const leave = (news: string): void => {
    notify(news);
    onDone();
  };
  const remove = (id: number): Promise<void> =>
    api("DELETE /users/reviews/:id", { params: { id } }).then(
      () => {
        expireQueries();
        leave(t("Your review has been deleted."));
      },
      (error: ApiFailure) => notify(failureText(error)),
    );
  return (
    <>
      {written?.hidden && (
        <p className="store-banner">{t("The store has hidden your review, so others can’t see it.")}</p>
      )}
      <ReviewForm
        {...form}
        initial={{ nickname, ...(written as ReviewDraft | undefined), ...(rating > 0 && { rating }) }}
        onSaved={() => leave(t("Thank you for your review."))}
      />
      {written && (
        <button type="button" className="button quiet danger" onClick={() => remove(written.id)}>
          {t("Delete review")}
        </button>
      )}
    </>
  );
}
