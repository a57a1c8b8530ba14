/** JSON from the build: by language, the few messages that the SDK must say when the server cannot be reached. */
declare const SDK_MESSAGES: string | undefined;

export function t(english: string, languageTag: string | undefined): string {
  const language = languageTag?.toLowerCase().split(/[-_]/)[0] ?? "";
  return (
    (typeof SDK_MESSAGES === "undefined" ? {} : JSON.parse(SDK_MESSAGES))[language]?.[english] ?? english
  );
}
