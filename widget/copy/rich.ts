import type { FormatValues } from "icu-minify/format";
import { createElement, Fragment, type ReactElement, type ReactNode } from "react";
import { partsOf } from "../../core/words/t.ts";

export function bold(text: ReactNode): ReactElement {
  return createElement("strong", null, text);
}

/** For words that only a screen reader needs. */
export function unseen(text: ReactNode): ReactElement {
  return createElement("span", { className: "unseen" }, text);
}

/** Like `t`, for a sentence with elements in it. Each of its tags is a function among `values`. */
export function rich(message: string, values: FormatValues<ReactNode>): ReactElement {
  return createElement(Fragment, null, ...partsOf(message, values));
}
