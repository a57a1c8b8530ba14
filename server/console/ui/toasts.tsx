import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import type { ReactElement } from "react";
import { Icon } from "./icon.tsx";

const $toast = atom<{ text: string; tone: "good" | "danger" } | null>(null);
let timer: ReturnType<typeof setTimeout>;

export function toast(text: string, tone: "good" | "danger" = "good"): void {
  $toast.set({ text, tone });
  clearTimeout(timer);
  timer = setTimeout(() => $toast.set(null), tone === "good" ? 4000 : 10_000);
}

export function Toasts(): ReactElement {
  const shown = useStore($toast);
  return (
    <div className="toasts" role="status">
      {shown && (
        <p className={`toast ${shown.tone}`}>
          <Icon name={shown.tone === "good" ? "tick" : "warning"} />
          {shown.text}
        </p>
      )}
    </div>
  );
}
