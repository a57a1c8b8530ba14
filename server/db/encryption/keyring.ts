import { createCipheriv, createDecipheriv, createHmac, hkdfSync } from "node:crypto";
import type {
  KyselyPlugin,
  PluginTransformQueryArgs,
  PluginTransformResultArgs,
  QueryResult,
  RootOperationNode,
  UnknownRow,
} from "kysely";
import type { Db } from "../tables.ts";

const CIPHER = "aes-256-gcm";
const [NONCE_BYTES, TAG_BYTES, ID_BYTES] = [12, 16, 6];

/** A sealed value starts with this and its key's id. */
export const SEALED = "sealed1:";
export const PREFIX_LENGTH = SEALED.length + 2 * ID_BYTES;

interface Key {
  id: string;
  cipher: Buffer;
  nonces: Buffer;
}

function derive(secret: string): Key {
  const part = (purpose: string, bytes = 32): Buffer =>
    Buffer.from(hkdfSync("sha256", secret, "coldframe", purpose, bytes));
  return { id: part("id", ID_BYTES).toString("hex"), cipher: part("cipher"), nonces: part("nonces") };
}

/**
 * Seals with the first of its keys, and opens with any. The nonce is a keyed digest of the value, so equal values
 * seal alike, and a query can match a medical number without reading any. As a plugin it goes along into transactions.
 */
export class Keyring implements KyselyPlugin {
  #keys: [Key, ...Key[]];
  readonly #reread: () => string[];

  constructor([first, ...others]: [string, ...string[]], reread: () => string[] = () => []) {
    this.#keys = [derive(first), ...others.map(derive)];
    this.#reread = reread;
  }

  get ids(): [string, ...string[]] {
    return this.#keys.map(({ id }) => id) as [string, ...string[]];
  }

  seal<T extends string | Buffer | null>(value: T): T {
    return (value === null || value === "" ? value : sealWith(this.#keys[0], value)) as T;
  }

  /** For matching while keys are being rotated. */
  everySealing(text: string): string[] {
    return this.#keys.map((key) => sealWith(key, text) as string);
  }

  /** A value that an upgrade has not reached yet comes back as it is. */
  open<T extends string | Buffer | null>(value: T): T {
    const prefix =
      typeof value === "string" ? value.slice(0, PREFIX_LENGTH) : value?.toString("latin1", 0, PREFIX_LENGTH);
    if (value === null || !prefix?.startsWith(SEALED)) return value;
    const body =
      typeof value === "string"
        ? Buffer.from(value.slice(PREFIX_LENGTH), "base64")
        : value.subarray(PREFIX_LENGTH);
    const { cipher } = this.#find(prefix.slice(SEALED.length));
    const decipher = createDecipheriv(CIPHER, cipher, body.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(body.subarray(-TAG_BYTES));
    const plain = Buffer.concat([decipher.update(body.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
    return (typeof value === "string" ? plain.toString() : plain) as T;
  }

  transformQuery({ node }: PluginTransformQueryArgs): RootOperationNode {
    return node;
  }

  async transformResult({ result }: PluginTransformResultArgs): Promise<QueryResult<UnknownRow>> {
    return result;
  }

  #find(id: string): Key {
    // The key file may have been rotated since this process started.
    const [first, ...others] = this.ids.includes(id) ? [] : this.#reread().map(derive);
    if (first) this.#keys = [first, ...others];
    const key = this.#keys.find((it) => it.id === id);
    if (!key)
      throw new Error(
        `A value is encrypted with key ${id}, which this process lacks. Restart it with that key.`,
      );
    return key;
  }
}

function sealWith({ id, cipher: key, nonces }: Key, value: string | Buffer): string | Buffer {
  const nonce = createHmac("sha256", nonces).update(value).digest().subarray(0, NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const body = Buffer.concat([nonce, cipher.update(Buffer.from(value)), cipher.final(), cipher.getAuthTag()]);
  return typeof value === "string"
    ? SEALED + id + body.toString("base64")
    : Buffer.concat([Buffer.from(SEALED + id), body]);
}

export function keyringOf(db: Db): Keyring {
  const keyring = db.getExecutor().plugins.find((plugin) => plugin instanceof Keyring);
  if (!keyring) throw new Error("This connection was opened without its keys.");
  return keyring;
}
