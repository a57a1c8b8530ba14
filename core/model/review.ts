/** An average of fewer reviews says little, and is not shown. */
export const LEAST_REVIEWS_FOR_RATING = 5;

export const MAX_COMMENT_LENGTH = 2000;
export const MAX_NICKNAME_LENGTH = 30;

/** What a reviewer may tick. Fixed lists keep medical claims out. */
export const FEELINGS = ["Relaxed", "Happy", "Creative", "Focused", "Energetic", "Sleepy", "Hungry"] as const;
export const ACTIVITIES = ["Unwinding", "Bedtime", "With friends", "Outdoors", "Making things"] as const;

export const REVIEW_SORTS = ["newest", "helpful", "highest", "lowest"] as const;

export type ReviewSort = (typeof REVIEW_SORTS)[number];

export interface Rating {
  /** Null until there are enough reviews. */
  average: number | null;
  count: number;
}

export function ratingOf(stars: number, count: number): Rating {
  return { average: count >= LEAST_REVIEWS_FOR_RATING ? Math.round((stars / count) * 10) / 10 : null, count };
}
