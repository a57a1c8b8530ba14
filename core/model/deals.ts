/** The shoppers that a store may give a group discount to, and that the menu can filter by. */
export const GROUP_DEALS = ["medical", "student", "veteran", "senior"] as const;

/** `sale` is a lowered price, `bundle` any deal on several items, and `daily` a special with a weekly schedule. */
export const DEALS = ["sale", "bundle", "daily", ...GROUP_DEALS] as const;

export type Deal = (typeof DEALS)[number];
