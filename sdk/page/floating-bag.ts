import { setStyles } from "./styles.ts";

export interface FloatingBag {
  /** Null takes the button away. */
  show: (count: number | null) => void;
}

/** A bag button on the page itself. It hangs off the body, where no transformed ancestor can unfix it. */
export function createFloatingBag(onClick: () => void, signal: AbortSignal): FloatingBag {
  const button = Object.assign(document.createElement("button"), { type: "button", onclick: onClick });
  button.dataset.coldframeFloatingBag = "";
  setStyles(button, {
    position: "fixed",
    inset: "auto 16px 16px auto",
    "z-index": "1000",
    width: "auto",
    height: "52px",
    margin: "0",
    padding: "0 22px",
    border: "2px solid #fff",
    "border-radius": "26px",
    background: "var(--coldframe-bag-background, #1a1f1c)",
    "box-shadow": "0 6px 24px #0004",
    color: "var(--coldframe-bag-color, #fff)",
    font: "600 15px system-ui, sans-serif",
    cursor: "pointer",
  });
  signal.addEventListener("abort", () => button.remove());

  return {
    show(count): void {
      button.textContent = count ? `View bag (${count})` : "View bag";
      if (count === null) button.remove();
      else if (!button.isConnected) document.body.append(button);
    },
  };
}
