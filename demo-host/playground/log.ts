import type { Events } from "../../sdk/index.ts";

const MAX_ENTRIES = 200;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function logMessage(list: HTMLElement, { direction, name, payload }: Events["message"]): void {
  const title = element("b", `${direction === "out" ? "→" : "←"} ${name}`);
  const summary = element("summary", title, " ", element("span", JSON.stringify(payload)));
  const entry = element("li", element("details", summary, element("pre", JSON.stringify(payload, null, 2))));
  entry.className = direction;
  list.prepend(entry);
  list.children[MAX_ENTRIES]?.remove();
}
