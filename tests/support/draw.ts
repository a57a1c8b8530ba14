import { render } from "preact";
import { act } from "preact/test-utils";
import { onTestFinished } from "vitest";

/** A place in the document to draw components in. `draw` and `fire` return once effects have run. */
export function stage() {
  const root = document.body.appendChild(document.createElement("div"));
  onTestFinished(() => {
    render(null, root);
    root.remove();
  });
  return {
    root,
    draw: (element) => act(() => render(element, root)),
    fire: (target, type, fields) =>
      act(() => void target.dispatchEvent(Object.assign(new Event(type, { bubbles: true }), fields))),
  };
}
