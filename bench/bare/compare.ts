import { build } from "esbuild";
import { figure, type Row } from "../row.ts";
import type { Rate } from "../support/http.ts";
import { type Server, scratchFolder, startNode } from "../support/server.ts";
import { median } from "../support/statistics.ts";

export async function startBareServer(): Promise<Server> {
  const { outputFiles } = await build({
    entryPoints: ["bench/bare/server.ts"],
    bundle: true,
    platform: "node",
    packages: "external",
    format: "esm",
    write: false,
  });
  return startNode(["--input-type=module", "--eval", outputFiles[0]?.text ?? "", scratchFolder()]);
}

export const cpuOf = (rounds: Rate[]): number => median(rounds.map((round) => round.cpuMs));

export function comparedRates(measure: string, bare: Rate[], ours: Rate[], least: number): Row {
  const rateOf = (rounds: Rate[]): number => median(rounds.map((round) => round.perSecond));
  const cell = (rounds: Rate[]): string => `${figure(rateOf(rounds))}/s`;
  return {
    measure,
    baseline: cell(bare),
    ours: cell(ours),
    target: `${figure(least)}/s or more`,
    met: rateOf(ours) >= least,
  };
}
