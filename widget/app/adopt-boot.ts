import { primeQueries } from "../api/query-cache.ts";
import { setApiOrigin } from "../api/request.ts";
import { adoptCatalogue } from "../api/words.ts";
import { profile, setPage } from "../state/page.ts";
import { $routeStoreId, storeIdIn } from "../state/paths.ts";
import { setRootElement } from "../state/root.ts";
import { $route } from "../state/route.ts";
import { keepInMemory } from "../state/storage.ts";
import type { BootData } from "./boot-data.ts";
import { setModuleScripts } from "./lazy-modules.ts";

/** Takes over what the server sent, before the first render in a browser. */
export function adoptBoot({ page, scripts, answers, words }: BootData, root: HTMLElement): void {
  setPage(page);
  if (profile().isShared) keepInMemory();
  setApiOrigin(page.serverBase);
  setRootElement(root);
  adoptCatalogue(words.catalogue, words.rest);
  setModuleScripts(scripts, words.covered);
  primeQueries(answers);
  $route.listen(({ path }) => $routeStoreId.set(storeIdIn(path)));
}
