import { Coldframe } from "coldframe/react";
import { mount } from "coldframe/sdk";

const embed = mount("#menu", { origin: "https://menu.example.com", storeId: 1 });
embed.on("bagChange", ({ count }) => count.toFixed());
// @ts-expect-error: there is no such event
embed.on("bagChanged", () => {});

const menu = { origin: "https://menu.example.com", storeId: 1 };
export const right = <Coldframe {...menu} onNavigation={({ path }) => path.trim()} />;
// @ts-expect-error: there is no such scheme
export const wrong = <Coldframe {...menu} theme={{ colorScheme: "sepia" }} />;
// @ts-expect-error: the package cannot tell where the server is
export const lost = <Coldframe storeId={1} />;
