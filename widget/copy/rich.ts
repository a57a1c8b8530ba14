import type { FormatValues } from "icu-minify/format";
import { createElement, Fragment, type ReactElement, type ReactNode } from "react";
import { partsOf } from "../../core/words/t.ts";

/** Like `t`, for a sentence with elements in it. Each of its tags is a function among `values`. */
export function rich(message: string, values: FormatValues<ReactNode>): ReactElement {
  return createElement(Fragment, null, ...partsOf(message, values));
}
