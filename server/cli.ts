#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../package.json";
import { backupCommand, restoreCommand } from "./commands/backup.ts";
import { bankCommand } from "./commands/bank.ts";
import { importCommand } from "./commands/import.ts";
import { keyCommand } from "./commands/key.ts";
import { moveCommand } from "./commands/move.ts";
import { serveCommand } from "./commands/serve.ts";
import { staffCommand } from "./commands/staff.ts";

const program = new Command("coldframe")
  .description("A dispensary menu and bag that any website can embed.")
  .version(version)
  .addCommand(serveCommand())
  .addCommand(importCommand())
  .addCommand(staffCommand())
  .addCommand(bankCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(keyCommand())
  .addCommand(moveCommand());

try {
  await program.parseAsync();
} catch (error) {
  // A refused connection to several addresses has a code but no message.
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(`coldframe: ${message || code}`);
  process.exitCode = 1;
}
