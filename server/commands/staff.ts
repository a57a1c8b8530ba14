import { Command, InvalidArgumentError, Option } from "commander";
import * as v from "valibot";
import { EmailAddress } from "../../core/contract/staff/params.ts";
import { STORE_ROLES, type StoreRole } from "../../core/contract/staff/roles.ts";
import { createLink } from "../features/auth/links.ts";
import { endSecondFactor } from "../features/staff/second-factor.ts";
import { findUser } from "../features/staff/users.ts";
import { findStore } from "../features/stores/queries.ts";
import {
  type DataOptions,
  dataCommand,
  publicUrlOption,
  requireData,
  wholeNumber,
  withData,
} from "./options.ts";

interface LinkOptions extends DataOptions {
  publicUrl: string;
}

export function staffCommand(): Command {
  const add = linkCommand("add", "print a link that makes someone a server owner, or a store's staff")
    .option("--store <id>", "the store that they join", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .addOption(new Option("--role <role>", "their role in that store (default: staff)").choices(STORE_ROLES))
    .action(addMember);
  const reset = linkCommand("reset", "print a link that sets a new password")
    .option("--second-factor", "also switch off their two-step sign-in, for a lost phone")
    .action(resetPassword);
  return new Command("staff").description("manage staff accounts").addCommand(add).addCommand(reset);
}

function linkCommand(name: string, description: string): Command {
  return dataCommand(name)
    .description(description)
    .argument("<email>", "their email address", emailAddress)
    .addOption(publicUrlOption().default("http://127.0.0.1:4300"));
}

function emailAddress(text: string): string {
  const address = v.safeParse(EmailAddress, text);
  if (address.success) return address.output;
  throw new InvalidArgumentError("Expected an email address.");
}

function addMember(
  email: string,
  options: LinkOptions & { store?: number; role?: StoreRole },
): Promise<void> {
  const { store: store_id = null, publicUrl } = options;
  if (!store_id && options.role === "staff") throw new Error("--role staff needs --store.");
  return withData(options, async (db) => {
    const store = store_id === null ? null : await findStore(db, store_id);
    if (store === undefined) throw new Error(`There is no store ${store_id}.`);
    const role = store ? (options.role ?? "staff") : "server_owner";
    const { url } = await createLink(db, { kind: "password", email, role, store_id }, publicUrl, Date.now());
    const position = store ? `${role} of store ${store.id}` : "an owner of this server";
    console.log(`${email} becomes ${position} by choosing a password here, within seven days:\n${url}`);
  });
}

async function resetPassword(
  email: string,
  options: LinkOptions & { secondFactor?: boolean },
): Promise<void> {
  await requireData(options);
  return withData(options, async (db) => {
    const user = await findUser(db, email);
    if (!user) throw new Error(`No staff account has the address ${email}.`);
    if (options.secondFactor) await endSecondFactor(db, user.id);
    const { url } = await createLink(db, { kind: "password", email }, options.publicUrl, Date.now());
    console.log(`${email} can choose a new password here, within an hour:\n${url}`);
  });
}
