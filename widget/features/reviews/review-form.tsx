import { type FormEvent, type ReactElement, useId, useState } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { ReviewDraft } from "../../../core/contract/reviews.ts";
import { ACTIVITIES, FEELINGS, MAX_COMMENT_LENGTH, MAX_NICKNAME_LENGTH } from "../../../core/model/review.ts";
import { t, translated } from "../../../core/words/t.ts";
import { expireQueries } from "../../api/query-cache.ts";
import { failureText } from "../../copy/messages.ts";
import { Field } from "../../ui/field.tsx";
import { Banner } from "../../ui/states.tsx";
import { STAR } from "./stars.tsx";

const BLANK: ReviewDraft = { rating: 0, comment: "", nickname: "", feelings: [], activities: [] };

interface ReviewFormProps {
  initial?: Partial<ReviewDraft>;
  /** Feelings and activities make no sense for a store or a grinder. */
  asksEffects?: boolean;
  save: (review: ReviewDraft) => Promise<unknown>;
  onSaved: () => void;
}

export function ReviewForm({ initial, asksEffects, save, onSaved }: ReviewFormProps): ReactElement {
  const id = useId();
  const [draft, setDraft] = useState({ ...BLANK, ...initial });
  const [outcome, setOutcome] = useState<"unrated" | "saving" | ApiFailure>();
  const change = (changes: Partial<ReviewDraft>): void => setDraft((last) => ({ ...last, ...changes }));

  const onSubmit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (outcome === "saving") return;
    setOutcome(draft.rating ? "saving" : "unrated");
    if (!draft.rating) event.currentTarget.querySelector("input")?.focus();
    else {
      save(draft).then(() => {
        expireQueries();
        onSaved();
      }, setOutcome);
    }
  };

  const tags = (legend: string, key: "feelings" | "activities", options: readonly string[]): ReactElement => {
    const chosen: string[] = draft[key];
    const toggle = (tag: string): void =>
      change({ [key]: chosen.includes(tag) ? chosen.filter((it) => it !== tag) : [...chosen, tag] });
    return (
      <fieldset>
        <legend>{legend}</legend>
        <div className="chips">
          {options.map((tag) => (
            <button
              key={tag}
              type="button"
              className="chip"
              aria-pressed={chosen.includes(tag)}
              onClick={() => toggle(tag)}
            >
              {translated(tag)}
            </button>
          ))}
        </div>
      </fieldset>
    );
  };

  return (
    <form className="stack" onSubmit={onSubmit}>
      <fieldset>
        <legend>{t("Your rating")}</legend>
        <div className="star-choices">
          {[1, 2, 3, 4, 5].map((rating) => (
            <label key={rating}>
              <input
                type="radio"
                name={id}
                aria-label={t("{count, plural, one {# star} other {# stars}}", { count: rating })}
                checked={rating === draft.rating}
                onChange={() => change({ rating })}
              />
              <svg className="stars" viewBox="0 0 20 20" aria-hidden="true">
                <path className={rating > draft.rating ? "unlit" : undefined} d={`M10 2${STAR}`} />
              </svg>
            </label>
          ))}
        </div>
        {outcome === "unrated" && !draft.rating && (
          <p className="problem" role="alert">
            {t("Please fill out this field.")}
          </p>
        )}
      </fieldset>
      {asksEffects && tags(t("How did you feel?"), "feelings", FEELINGS)}
      {asksEffects && tags(t("What was it good for?"), "activities", ACTIVITIES)}
      <div className="field">
        <label htmlFor={`${id}-comment`}>{t("Your review (optional)")}</label>
        <textarea
          id={`${id}-comment`}
          rows={4}
          maxLength={MAX_COMMENT_LENGTH}
          value={draft.comment}
          onChange={(event) => change({ comment: event.currentTarget.value })}
        />
      </div>
      <Field
        label={t("Name to show (optional)")}
        hint={t("Reviews are public. Leave this empty to post as Anonymous.")}
        autoComplete="off"
        maxLength={MAX_NICKNAME_LENGTH}
        value={draft.nickname}
        onChange={(event) => change({ nickname: event.currentTarget.value })}
      />
      {typeof outcome === "object" && <Banner>{failureText(outcome)}</Banner>}
      <button type="submit" className="button primary" aria-busy={outcome === "saving"}>
        {t("Post review")}
      </button>
    </form>
  );
}
