import type { Embed, LiveOptions, mount } from "../sdk/index.ts";
import { setUpCommands } from "./playground/commands.ts";
import { logMessage } from "./playground/log.ts";
import { PRESETS, type Preset } from "./playground/presets.ts";
import { readSettings } from "./playground/settings.ts";
import { setUpSignIn } from "./playground/sign-in.ts";
import { snippetFor } from "./playground/snippet.ts";

/** From embed.js, as on any shop's site. */
declare const Coldframe: { mount: typeof mount };

function byId<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

const origin = document.currentScript?.dataset.menuOrigin ?? "";
const settings = byId<HTMLFormElement>("settings");
const picker = settings.elements.namedItem("preset") as HTMLSelectElement;
let shown: Preset | undefined;
let embed: Embed;
const followSignIn = setUpSignIn(settings, () => embed);

function apply(): void {
  const preset = PRESETS[picker.selectedIndex] as Preset;
  const live = readSettings(settings);
  byId("about").textContent = preset.about;
  byId("snippet").textContent = snippetFor(origin, { ...preset.options, ...live });
  byId("copy").textContent = "Copy";
  if (preset === shown) embed.setOptions(live);
  else show(preset, live);
  followSignIn();
}

function show(preset: Preset, live: LiveOptions): void {
  shown = preset;
  embed?.destroy();
  // One mode's route means nothing in another.
  embed = Coldframe.mount("#menu", { ...preset.options, ...live, deepLinks: "off", scrollOffset: 0 });
  embed.on("message", (message) => logMessage(byId("log"), message));
}

picker.append(...PRESETS.map(({ label }) => new Option(label)));
settings.addEventListener("input", apply);
// The controls go back to their defaults only after this event.
settings.addEventListener("reset", () => setTimeout(apply));
byId("clear").addEventListener("click", () => byId("log").replaceChildren());
byId("copy").addEventListener("click", async () => {
  await navigator.clipboard.writeText(byId("snippet").textContent ?? "");
  byId("copy").textContent = "Copied";
});
setUpCommands(byId("command"), () => embed);
apply();
