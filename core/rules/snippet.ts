const MENUS = {
  store: "/embed/stores",
  operator: "/operator_embed/operators",
  brand: "/brand_embed/brand_partners",
};

/** What a shop pastes into its site. The script adopts the frame, which has been loading meanwhile. */
export function embedSnippet(publicUrl: string, owner: keyof typeof MENUS, id: number): string {
  return [
    `<div data-coldframe data-${owner}="${id}"><iframe name="coldframe:" title="Menu" src="${publicUrl}${MENUS[owner]}/${id}/menu" width="100%" height="900" frameborder="0" allow="geolocation" referrerpolicy="origin"></iframe></div>`,
    `<script async data-cfasync="false" src="${publicUrl}/embed.js" data-${owner}="${id}"></script>`,
  ].join("\n");
}
