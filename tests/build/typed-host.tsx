import { Coldframe } from "coldframe/react";
import { mount } from "coldframe/sdk";

const embed = mount("#menu", { origin: "https://menu.example.com", storeId: 1 });
embed.on("bagChange", ({ count }) => count.toFixed());
// @ts-expect-error: there is no such event
embed.on("bagChanged", () => {});

export const right = <Coldframe storeId={1} onNavigation={({ path }) => path.trim()} />;
// @ts-expect-error: there is no such scheme
export const wrong = <Coldframe storeId={1} theme={{ colorScheme: "sepia" }} />;
