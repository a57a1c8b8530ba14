import { AsyncLocalStorage } from "node:async_hooks";
import { AS_WRITTEN, type Catalogue, readCatalogueFrom } from "../core/words/catalogue.ts";

const reading = new AsyncLocalStorage<Catalogue>();
readCatalogueFrom(() => reading.getStore() ?? AS_WRITTEN);

/** Runs work, and all that it awaits, in a shopper's language. Nothing that it words may be stored or shared. */
export function inLanguage<T>(catalogue: Catalogue, work: () => T): T {
  // Following a context slows every promise, so a server whose shoppers read plain English never starts to.
  return catalogue.query || reading.getStore() ? reading.run(catalogue, work) : work();
}

export function asWritten<T>(work: () => T): T {
  return inLanguage(AS_WRITTEN, work);
}
