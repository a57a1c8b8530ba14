import type { HostMessages } from "../protocol/to-host.ts";
import { setStyles } from "./styles.ts";

export interface FloatingBag {
  /** Null takes the button away. */
  show: (count: number | null, label: string) => void;
  paint: (accent: HostMessages["accent"]) => void;
}

/** A bag button on the page itself. It hangs off the root, where no transformed ancestor can unfix it. */
export function createFloatingBag(onClick: () => void, signal: AbortSignal): FloatingBag {
  const button = Object.assign(document.createElement("button"), { type: "button", onclick: onClick });
  button.dataset.coldframeFloatingBag = "";
  const paint: FloatingBag["paint"] = ({ background, color }) =>
    setStyles(button, {
      background: `var(--coldframe-bag-background,${background})`,
      color: `var(--coldframe-bag-color,${color})`,
    });
  setStyles(button, {
    all: "revert",
    position: "fixed",
    inset: "auto 16px 16px auto",
    "z-index": "1000",
    padding: "16px 22px",
    border: "2px solid #fff",
    "border-radius": "28px",
    "box-shadow": "0 6px 24px #0004",
    font: "600 15px/18px system-ui,sans-serif",
    cursor: "pointer",
  });
  paint({ background: "#1a1f1c", color: "#fff" });
  signal.addEventListener("abort", () => button.remove());

  return {
    paint,
    show(count, label): void {
      button.textContent = count ? `${label} (${count})` : label;
      if (count === null) button.remove();
      else if (!button.isConnected) document.documentElement.append(button);
    },
  };
}
