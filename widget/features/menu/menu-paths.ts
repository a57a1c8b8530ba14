import type { MenuRow } from "../../../core/contract/products.ts";
import { specialSlug } from "../../../core/rules/slug.ts";
import { categoryPath } from "../../state/paths.ts";

export function rowPath({ category, title }: MenuRow): string {
  return categoryPath(title ? `featured/${category}` : category);
}

export function specialPath({ id, title }: { id: number; title: string }): string {
  return `${categoryPath("sale")}/${id}/${specialSlug(title)}`;
}
