import { readFileSync } from "node:fs";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { importingShop } from "../features/imports/support.ts";
import { cellsOf, workbook } from "../import/sheet-support.ts";
import { fixturePath } from "../import/support.ts";

const CSV = `Name,Brand,Category,Weight,Price,Quantity,THC,Description
Plum Drops,Fern,Edibles,,20,4,10mg,"Tart, and ""sweet"""
Fog,Oak,Flower,3.5g,$35.00,12,21.5%,Piney
Fog,Oak,Flower,1/4 oz,60,0,21.5%,
`;
const SPLINTERS = [
  '"',
  ",",
  "\n",
  "\0",
  "\\u0000",
  "\\ud800",
  "[",
  "}",
  "<",
  "&#0;",
  "-",
  "1e999",
  "9".repeat(20),
];

const edit = fc.record({
  at: fc.nat(),
  cut: fc.constantFrom(0, 0, 1, 1, 8, 200),
  put: fc.oneof(fc.constantFrom("", ...SPLINTERS), fc.uint8Array({ maxLength: 3 })),
});

function damage(bytes, { at, cut, put }) {
  const start = at % bytes.length;
  return Buffer.concat([bytes.subarray(0, start), Buffer.from(put), bytes.subarray(start + cut)]);
}

const xlsx = await workbook({ Menu: cellsOf(CSV) });
const parts = unzipSync(xlsx);
const partNames = Object.keys(parts).filter((name) => /sheet1\.xml$|sharedStrings|workbook\.xml$/.test(name));

test.each([
  ["CSV", (change) => damage(Buffer.from(CSV), change)],
  ["JSON", (change) => damage(readFileSync(fixturePath("menu.json")), change)],
  ["XLSX", (change) => damage(xlsx, change)],
  [
    "XLSX, inside its archive,",
    (change) => {
      const name = partNames[change.at % partNames.length];
      return zipSync({ ...parts, [name]: damage(parts[name], change) });
    },
  ],
])("a damaged %s file is imported or refused with a cause", async (_, fileWith) => {
  const shop = await importingShop();
  const endings = new Set();
  for (const change of fc.sample(edit, { seed: 8, numRuns: 50 })) {
    const read = await shop.upload(fileWith(change));
    const { status, problem } = read.problem ? read : await shop.apply(read);
    expect(shop.log.splice(0), JSON.stringify(change)).toEqual([]);
    if (status !== "done") expect(problem).toMatchObject({ error: expect.stringMatching(/\w+ \w+/) });
    endings.add(status);
  }
  await shop.menu();
  expect(endings).toContain("failed");
});
