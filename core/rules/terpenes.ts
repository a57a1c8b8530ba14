/** Lab sheets mix terpenes (limonene, linalool) with cannabinoids (THCA, cannabidiol). */
export function isTerpeneName(compound: string): boolean {
  return /^(?!.*cannab).*(ene|ol|ole)$/i.test(compound);
}
