import type { Command } from "commander";
import { formatDiagnostic } from "../../content/diagnostic.ts";
import { parseValue } from "../../content/json/parse-json.ts";
import { isJsonObject } from "../../core/json.ts";
import { mergeShards, reviewShards, type ShardFile, shardFromJson } from "../../lab/shards.ts";
import { examples } from "../examples.ts";
import { Failure } from "../failure.ts";
import { addOutputOptions } from "../output/publish.ts";
import {
  expectOption,
  publishSimulation,
  type SimulationOutputOptions,
} from "../output/publish-simulation.ts";
import { readText } from "../read-text.ts";

function readShard(file: string): ShardFile {
  const { value, fault } = parseValue(file, readText(file));
  const shard = isJsonObject(value) && shardFromJson(value.shard);
  if (shard) return { file, shard };
  const verdict = `${file} is not a whole, unchanged shard, as \`encroach simulate --shard I/N --out FILE\` writes it.`;
  throw new Failure(fault ? `${formatDiagnostic(fault)}\n${verdict}` : verdict, 1);
}

async function merge(paths: readonly string[], options: SimulationOutputOptions): Promise<void> {
  const files = paths.map(readShard);
  const faults = reviewShards(files);
  if (faults.length > 0) throw new Failure(faults.join("\n"), 1);
  await publishSimulation(mergeShards(files.map(({ shard }) => shard)), options);
}

export function addMergeCommand(program: Command): void {
  addOutputOptions(program.command("merge"))
    .description("join the shards of a simulation, giving what one machine would have")
    .argument("<files...>", "every shard, in any order")
    .addOption(expectOption())
    .addHelpText(
      "after",
      examples(
        "simulate campaign --runs 1000 --shard 1/2 --out shard-1.json",
        "simulate campaign --runs 1000 --shard 2/2 --out shard-2.json",
        "merge shard-1.json shard-2.json --html report.html",
      ),
    )
    .action(merge);
}
