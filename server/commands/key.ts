import { Command } from "commander";
import { keyFile, newSecret, readSecrets, replaceKeyFile } from "../db/encryption/key-file.ts";
import { forgetKeys, missingKeys, retireEarlierKeys } from "../db/encryption/unlock.ts";
import { openLocked } from "../db/open.ts";
import { type DataOptions, dataCommand, dataLocation, requireData, withData } from "./options.ts";

export function keyCommand(): Command {
  return new Command("key")
    .description("manage the key that encrypts ID photos, medical numbers and secrets")
    .addCommand(
      dataCommand("rotate").description("make a new key, and encrypt everything with it").action(rotate),
    )
    .addCommand(
      dataCommand("retire")
        .description("once every server has the new key: stop needing the earlier ones")
        .action(retire),
    )
    .addCommand(
      dataCommand("forget")
        .description("if the key is lost: drop what it encrypted, so that the rest opens")
        .requiredOption("--yes", "this cannot be undone")
        .action(forget),
    );
}

async function rotate(options: DataOptions): Promise<void> {
  await requireData(options);
  const location = dataLocation(options);
  if (location.encryptionKey) {
    throw new Error(
      "The key is in ENCRYPTION_KEY. Put a new key and a comma before it, and restart the servers: they encrypt everything with the first.",
    );
  }
  // A wrong file must be refused before it is changed.
  await withData(options, async () => replaceKeyFile(location, [newSecret(), ...readSecrets(location)]));
  await withData(options, async () => {});
  console.log(
    `Everything is encrypted with the first key in ${keyFile(location)}. Copy that file to where you keep it, restart the servers, and run \`coldframe key retire\`.`,
  );
}

async function retire(options: DataOptions): Promise<void> {
  await requireData(options);
  await withData(options, retireEarlierKeys);
  console.log("The database now needs only the first key. Backups from before still need the others.");
}

async function forget(options: DataOptions): Promise<void> {
  await requireData(options);
  const location = dataLocation(options);
  const db = await openLocked(location);
  try {
    const missing = await missingKeys(db, location);
    if (missing.length === 0) throw new Error("No key is missing, so nothing was dropped.");
    console.log(["Dropped, for want of the key:", ...(await forgetKeys(db, missing))].join("\n  "));
  } finally {
    await db.destroy();
  }
}
