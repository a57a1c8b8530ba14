/** From the build: by language, the few messages that the SDK must say when the server cannot be reached. */
declare const SDK_MESSAGES: Record<string, Record<string, string>> | undefined;

export function t(english: string, languageTag: string | undefined): string {
  const language = languageTag?.toLowerCase().split(/[-_]/)[0] ?? "";
  return (typeof SDK_MESSAGES === "undefined" ? {} : SDK_MESSAGES)[language]?.[english] ?? english;
}
