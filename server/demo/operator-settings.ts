import { LEGAL_PAGES, LEGAL_TITLES } from "../../core/model/legal.ts";
import type { Db } from "../db/tables.ts";
import { saveOperatorSettings } from "../features/operator-settings/queries.ts";

/** Gives the demo its legal pages, unless someone has saved settings. */
export async function addOperatorSettings(db: Db): Promise<void> {
  if (await db.selectFrom("operator_settings").select("id").executeTakeFirst()) return;
  const textOf = (title: string): string =>
    [
      "This is a demonstration. Its stores and products are invented, and nothing is sold.",
      "# Writing this page",
      `Whoever runs the server writes “${title}” in the console, under Server settings. This text is no legal advice and binds nobody.`,
    ].join("\n\n");
  await saveOperatorSettings(db, {
    support_email: "support@coldframe.example",
    legal: Object.fromEntries(LEGAL_PAGES.map((page) => [page, textOf(LEGAL_TITLES[page])])),
  });
}
