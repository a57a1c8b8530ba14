import type { Command } from "commander";
import { moveToPostgres } from "../db/move.ts";
import { MOVED_FILE } from "../db/open.ts";
import { type DataOptions, dataCommand, dataLocation, requireSqliteFile } from "./options.ts";

export function moveCommand(): Command {
  return dataCommand("move-to-postgres")
    .description("move a stopped SQLite shop into the empty PostgreSQL database at DATABASE_URL")
    .action(async (options: DataOptions) => {
      const location = dataLocation(options);
      if (!location.databaseUrl) throw new Error("Set DATABASE_URL to the PostgreSQL database to move to.");
      requireSqliteFile(options);
      await moveToPostgres(location);
      console.log(`Moved. Start the server with this DATABASE_URL. The old data is kept as ${MOVED_FILE}.`);
    });
}
