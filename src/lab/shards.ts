import * as z from "zod";
import { hashJson } from "../core/hash.ts";
import { seedSchema } from "../core/random.ts";
import { required } from "../core/required.ts";
import type { Runs } from "./job.ts";
import type { Measurement, Simulation } from "./simulation.ts";
import { mergeTallies, tallySchema, tallyToJson } from "./tally.ts";

export const MAX_SHARDS = 10_000;

/** Part `index` of `count`, counted from 1. */
export interface Part {
  readonly index: number;
  readonly count: number;
}

export interface Shard extends Simulation, Part {
  /** A hash of all that decides the results: version, content, options, seed and runs. */
  readonly inputsHash: string;
}

const shardSchema = z.object({
  kind: z.enum(["puzzle", "battle", "purge", "campaign", "spawns"]),
  seed: seedSchema,
  index: z.int().min(1),
  count: z.int().min(1).max(MAX_SHARDS),
  // What files call `inputsHash`.
  plan: z.string(),
  measurements: z.array(
    z.object({
      heading: z.object({
        name: z.string(),
        bot: z.string().optional(),
        set: z.record(z.string(), z.string()).optional(),
        target: z.object({ winRate: z.number(), min: z.number(), max: z.number() }).optional(),
      }),
      tally: tallySchema,
      baseline: tallySchema.optional(),
    }),
  ),
});

/** The run numbers that fall to one part. */
export function runsOfPart(runs: number, { index, count }: Part): Runs {
  return { from: Math.floor((runs * (index - 1)) / count), to: Math.floor((runs * index) / count) };
}

/** The checksum keeps a shard that was edited or damaged on its way from skewing a merge. */
export function shardToJson({ kind, seed, index, count, inputsHash, measurements }: Shard) {
  const stored = measurements.map(({ heading, tally, baseline }) => ({
    heading: { ...heading, target: heading.target && { ...heading.target } },
    tally: tallyToJson(tally),
    baseline: baseline && tallyToJson(baseline),
  }));
  const json = { kind, seed, index, count, plan: inputsHash, measurements: stored };
  return { ...json, checksum: hashJson(json) };
}

/** Nothing, unless `json` is just what `shardToJson` wrote. */
export function shardFromJson(json: unknown): Shard | undefined {
  const { data } = shardSchema.extend({ checksum: z.string() }).safeParse(json);
  if (!data) return undefined;
  const { plan: inputsHash, checksum, ...rest } = data;
  const shard = { ...rest, inputsHash };
  return shardToJson(shard).checksum === checksum ? shard : undefined;
}

export interface ShardFile {
  readonly file: string;
  readonly shard: Shard;
}

/** Why these shards do not make one whole simulation, if they do not. */
export function reviewShards(files: readonly ShardFile[]): string[] {
  const first = required(files[0], "shard");
  const { inputsHash, count } = first.shard;
  const foreign = files.filter(({ shard }) => shard.inputsHash !== inputsHash || shard.count !== count);
  if (foreign.length > 0) {
    return foreign.map(({ file, shard }) =>
      shard.inputsHash === inputsHash
        ? `${file} is one of ${shard.count} shards, but ${first.file} is one of ${count}.`
        : `${file} does not belong with ${first.file}: their content, options, seed or version differ.`,
    );
  }
  return Array.from({ length: count }, (_, place) => place + 1).flatMap((index) => {
    const holders = files.filter(({ shard }) => shard.index === index).map(({ file }) => file);
    if (holders.length === 0) return [`Shard ${index}/${count} is missing.`];
    return holders.length > 1 ? [`Shard ${index}/${count} is repeated: ${holders.join(", ")}.`] : [];
  });
}

function mergeMeasurements(first: Measurement, second: Measurement): Measurement {
  return {
    heading: first.heading,
    tally: mergeTallies(first.tally, second.tally),
    baseline: first.baseline && second.baseline && mergeTallies(first.baseline, second.baseline),
  };
}

/** Joins shards in which `reviewShards` found nothing wrong. */
export function mergeShards(shards: readonly Simulation[]): Simulation {
  return shards.reduce((merged, { kind, seed, measurements }) => ({
    kind,
    seed,
    measurements: merged.measurements.map((measurement, row) =>
      mergeMeasurements(measurement, required(measurements[row], "measurement")),
    ),
  }));
}
