import { availableParallelism, cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { BENCHMARKS } from "./benchmarks.ts";
import { figure, markdownTable, type Row } from "./row.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean", default: false } },
});

const unknown = positionals.filter((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown[0]}. Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(1);
}

const [load = 0] = loadavg();
const rows: Row[] = [];
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const start = performance.now();
  try {
    rows.push(...(await benchmark(values)));
  } catch (error) {
    console.error(error);
    rows.push({ measure: name, baseline: "", ours: "failed to run", target: "", met: false });
    process.exitCode = 1;
  }
  console.error(`${name}: ${figure((performance.now() - start) / 1000)} s`);
}

console.log(markdownTable(rows));
console.log(
  `\n${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}.`,
  `Load average ${figure(load, 1)} at the start.${values.quick ? " A quick run." : ""}`,
);
