import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  type TouchEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { t } from "../../../core/words/t.ts";

const MAX_SCALE = 3;
/** Lifting the fingers of a pinch can pass for a tap. */
const AFTER_PINCH_MS = 500;
const PAN_STEP = 60;
const PAN_KEYS: Record<string, Point> = {
  ArrowLeft: [-PAN_STEP, 0],
  ArrowRight: [PAN_STEP, 0],
  ArrowUp: [0, -PAN_STEP],
  ArrowDown: [0, PAN_STEP],
};

type Point = [x: number, y: number];

interface View {
  scale: number;
  /** The spot of the photo, in shares of its size, that stays at the point `at` of the frame. */
  spot: Point;
  at: Point;
}

const WHOLE: View = { scale: 1, spot: [0, 0], at: [0, 0] };

/** A tap or a pinch magnifies the spot under it. The photo then pans by scrolling, or with the arrow keys. */
export function ZoomFrame({ children }: { children: ReactNode }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const pinch = useRef({ scalePerPixel: 0, movedAt: 0 });
  const [{ scale, spot, at }, setView] = useState(WHOLE);

  useLayoutEffect(() => {
    const box = frame.current;
    box?.scrollTo(spot[0] * box.scrollWidth - at[0], spot[1] * box.scrollHeight - at[1]);
  }, [spot, at]);

  const zoomTo = (next: number, point?: Point): void => {
    const box = frame.current;
    if (!box) return;
    const { left, top, width, height } = box.getBoundingClientRect();
    const [x, y] = point ? [point[0] - left, point[1] - top] : [width / 2, height / 2];
    setView({
      scale: Math.min(Math.max(next, 1), MAX_SCALE),
      spot: [(box.scrollLeft + x) / box.scrollWidth, (box.scrollTop + y) / box.scrollHeight],
      at: [x, y],
    });
  };
  const toggle = ({ clientX, clientY, detail }: MouseEvent): void => {
    if (Date.now() - pinch.current.movedAt < AFTER_PINCH_MS) return;
    const isByKeyboard = detail === 0;
    zoomTo(scale > 1 ? 1 : MAX_SCALE, isByKeyboard ? undefined : [clientX, clientY]);
  };
  const onTouch = ({ type, touches }: TouchEvent): void => {
    const [a, b] = Array.from(touches);
    if (!a || !b) return;
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    if (type === "touchstart") pinch.current.scalePerPixel = scale / spread;
    pinch.current.movedAt = Date.now();
    zoomTo(pinch.current.scalePerPixel * spread, [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2]);
  };
  const pan = (event: KeyboardEvent): void => {
    const step = PAN_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    frame.current?.scrollBy(...step);
  };

  const size = `${scale * 100}%`;
  return (
    <div ref={frame} className="zoom-frame">
      <button
        type="button"
        aria-label={t("Zoom")}
        aria-pressed={scale > 1}
        // A pinch is ours, or the browser would magnify the whole page too.
        style={{ width: size, height: size, touchAction: "pan-x pan-y" }}
        onClick={toggle}
        onKeyDown={pan}
        onTouchStart={onTouch}
        onTouchMove={onTouch}
      >
        {children}
      </button>
    </div>
  );
}
