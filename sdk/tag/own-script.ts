const OUR_TAG = 'script[src*="embed.js"]';
const NAMED = ":is([data-store],[data-operator],[data-brand],[data-mode],[data-origin])";

function tagsIn(root: ParentNode): HTMLScriptElement[] {
  return [...root.querySelectorAll("*")].flatMap((element) =>
    element.shadowRoot
      ? tagsIn(element.shadowRoot)
      : element.matches(OUR_TAG)
        ? [element as HTMLScriptElement]
        : [],
  );
}

/** The tags that may have run this script. Only a search finds a module, or a script in a shadow tree. */
export function ownScripts(): HTMLScriptElement[] {
  if (document.currentScript) return [document.currentScript as HTMLScriptElement];
  const tags = tagsIn(document);
  // Other vendors call their scripts embed.js too.
  const named = tags.filter((tag) => tag.matches(NAMED));
  return named.length > 0 ? named : tags.slice(-1);
}
