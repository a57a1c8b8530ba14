import type { ReactElement } from "react";

const RING = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0Z";

const PATHS = {
  orders: "M6 3h12v18l-3-2-3 2-3-2-3 2V3Zm3.5 5h5m-5 4h5",
  box: "m12 3 8 4.5v9L12 21l-8-4.5v-9L12 3ZM4 7.5l8 4.5 8-4.5M12 12v9",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 15v5h16v-5",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 15v5h16v-5",
  percent: "M19 5 5 19M9 7a2 2 0 1 1-4 0 2 2 0 0 1 4 0Zm10 10a2 2 0 1 1-4 0 2 2 0 0 1 4 0Z",
  chart: "M4 20h16M7 16v-5m5 5V5m5 11V9",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5m-6 5v5",
  store: "M4 10 5.5 4h13L20 10H4Zm1 0v10h14V10m-9 10v-5h4v5",
  people:
    "M13 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0ZM3 20a6.5 6 0 0 1 13 0m.5-15a3.3 3.3 0 0 1 0 6M21 20a6 6 0 0 0-2.5-4.5",
  person: "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0ZM5 21a7 6 0 0 1 14 0",
  account: `${RING}M15 10a3 3 0 1 1-6 0 3 3 0 0 1 6 0ZM6.5 19a6 6 0 0 1 11 0`,
  server: "M4 4h16v7H4V4Zm0 9h16v7H4v-7Zm3.5-5.5h1m-1 9h1",
  rows: "M4 5h6v5H4V5Zm10 0h6v5h-6V5ZM4 14h6v5H4v-5Zm10 0h6v5h-6v-5Z",
  bell: "M5 17h14l-1.5-2.5V10a5.5 5.5 0 0 0-11 0v4.5L5 17Zm5.5 3.5h3",
  star: "m12 3.5 2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8L12 3.5Z",
  gift: "M4 8h16v4H4V8Zm1.5 4v8h13v-8M12 8v12m0-12L8.5 4M12 8l3.5-4",
  cash: "M3 6h18v12H3V6Zm11.5 6a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0Z",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18Z`,
  tablet: "M5 3h14v18H5V3Zm6 15h2",
  flag: "M6 21V4h12l-2.5 4.5L18 13H6",
  car: "M4 16v-4l2-6h12l2 6v4H4Zm0-4h16M7 16v3m10-3v3",
  message: "M4 5h16v11H10l-4 4v-4H4V5Z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7v-6Z",
  sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4v-5ZM16 9a4 4 0 0 1 0 6m2.5-8.5a8 8 0 0 1 0 11",
  muted: "M4 9.5h3.5L12 5v14l-4.5-4.5H4v-5Zm12 0 5 5m0-5-5 5",
  pause: "M9 5v14m6-14v14",
  menu: "M4 7h16M4 12h16M4 17h16",
  outside: "M14 4h6v6m0-6-9 9m7 1v6H4V6h6",
  copy: "M9 9h11v11H9V9Zm6-4V4H4v11h1",
  trash: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13",
  add: "M5 12h14m-7-7v14",
  cross: "M6 18 18 6M6 6l12 12",
  tick: "m4.5 12.5 5 5 10-11",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  warning: "M12 4 2.5 20h19L12 4Zm0 6v4.5m0 2.5v.01",
  info: `${RING}M12 11v5m0-8v.01`,
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
