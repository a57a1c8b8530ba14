/**
 * Goes up when either side learns something that the other may want to know about. Messages and fields are
 * only ever added, and both sides ignore those that they do not know, so any SDK works with any frame.
 */
export const PROTOCOL_VERSION = 1;

/** The frame's name carries the host's origin after this, since a referrer can be switched off. */
export const FRAME_NAME_PREFIX = "coldframe:";

/** Carries the theme in the frame's address, so that the first paint already has it. */
export const THEME_PARAMETER = "theme";
