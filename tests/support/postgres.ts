import { randomUUID } from "node:crypto";

/** A new database on the server at TEST_DATABASE_URL, or nothing when the tests run on SQLite. */
export async function createPostgresDatabase(template = "template1") {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return undefined;
  const { default: pg } = await import("pg");
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(`create database ${name} template ${template}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  const drop = async () => {
    await admin.query(`drop database ${name} with (force)`);
    await admin.end();
  };
  return { name, url: url.href, drop };
}
