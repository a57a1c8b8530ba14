import { t } from "../words.ts";
import { borrowStyle, setStyles } from "./styles.ts";

/** Shows a link to the menu in place of a frame that never answered. Returns how to undo it. */
export function showFallback(frame: HTMLElement, address: string, language?: string): () => void {
  const notice = document.createElement("p");
  const link = Object.assign(document.createElement("a"), {
    href: address,
    target: "_blank",
    textContent: t("Open the menu in a new tab", language),
  });
  notice.append(t("The menu could not be shown here.", language), " ", link);
  notice.role = "status";
  setStyles(notice, { padding: "48px 16px", "text-align": "center" });
  setStyles(link, { "text-decoration": "underline" });

  frame.before(notice);
  const showFrame = borrowStyle(frame, "display", "none");
  return () => {
    notice.remove();
    showFrame();
  };
}
