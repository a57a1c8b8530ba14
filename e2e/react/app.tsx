import { Coldframe } from "coldframe/react";
import { StrictMode, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

const { origin, first, second } = document.body.dataset;

function Shop() {
  const menu = useRef(null);
  const [storeId, setStoreId] = useState(first);
  const [themeColor, setThemeColor] = useState("#1f6b4a");
  const [isShown, setShown] = useState(true);
  const [count, setCount] = useState(0);
  const [readies, setReadies] = useState(0);
  const actions = {
    Add: () => menu.current.addToBag({ productId: 2, count: 2 }),
    Recolour: () => setThemeColor("#7a1f6b"),
    "Other store": () => setStoreId(second),
    "No store": () => setStoreId(undefined),
    Hide: () => setShown(false),
    Show: () => setShown(true),
  };
  return (
    <>
      <output>{`ready ${readies}, bag ${count}`}</output>
      {Object.entries(actions).map(([label, action]) => (
        <button key={label} type="button" onClick={action}>
          {label}
        </button>
      ))}
      {isShown && (
        <Coldframe
          ref={menu}
          origin={origin}
          storeId={storeId}
          ageGate={false}
          theme={{ themeColor }}
          onReady={() => setReadies(readies + 1)}
          onBagChange={(bag) => setCount(bag.count)}
        >
          <a href={origin}>Our menu</a>
        </Coldframe>
      )}
    </>
  );
}

createRoot(document.getElementById("root")).render(
  <StrictMode>
    <Shop />
  </StrictMode>,
);
