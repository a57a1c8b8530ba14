import compile from "icu-minify/compile";
import type { CompiledMessage } from "icu-minify/format";

type Node = CompiledMessage[number];

const [SELECT, PLURAL] = [1, 2];

/** In ICU syntax a straight apostrophe would switch off the placeholder after it, as in l'{name}. */
export function compileTranslation(text: string): CompiledMessage {
  return compile(text.replace(/'(?=[{<#])/g, "’"));
}

/** How a message uses its values: `{name}`, `{count, plural}`, `<link>` and so on. */
function usesIn(node: CompiledMessage | Node | unknown, isList = true): string[] {
  if (!Array.isArray(node)) return [];
  if (isList) return node.flatMap((it) => usesIn(it, false));
  const [name, type, branches] = node;
  if (type === undefined) return [`{${name}}`];
  if (typeof type !== "number" || type === 0) return [`<${name}>`, ...usesIn(node.slice(1))];
  if (type !== SELECT && type !== PLURAL) return [`{${name}, format}`];
  const inner = Object.values(branches).flatMap((branch) => usesIn(branch));
  return [`{${name}}`, `{${name}, ${type === SELECT ? "select" : "plural"}}`, ...inner];
}

/** A store's own text, such as a collection's title, need not be ICU. */
function usesOf(english: string): Set<string> {
  try {
    return new Set(usesIn(compile(english)));
  } catch {
    return new Set();
  }
}

/** Why `text` cannot stand for a message, which it must be safe to format in place of. Null when it can. */
export function translationProblem(english: string, text: string): string | null {
  if (!text.trim()) return "it is empty";
  const given = usesOf(english);
  try {
    const uses = new Set(usesIn(compileTranslation(text)));
    const unknown = [...uses].find((use) => !given.has(use));
    if (unknown) return `it has ${unknown}, which the English does not`;
    // A tag holds a link or a button.
    const lost = [...given].find((use) => use.startsWith("<") && !uses.has(use));
    return lost ? `it lacks ${lost}` : null;
  } catch {
    return "a brace or a tag is not closed, or a plural has no other";
  }
}
