/** What a shop pastes into its site. */
export function embedTag(publicUrl: string, storeId: number): string {
  return `<script async data-cfasync="false" src="${publicUrl}/embed.js" data-store="${storeId}"></script>`;
}
