import * as z from "zod";
import { manhattan, type Point, pointSchema } from "../../core/grid.ts";
import { seedSchema } from "../../core/random.ts";
import type { BattleMap } from "../../maps/battle-map.ts";
import { createBoard } from "../board.ts";
import { type Mob, mobsFileSchema } from "../files/mobs.ts";
import { wavesFileSchema } from "../files/waves.ts";
import type { SpawnTile } from "./placing.ts";
import { type PlannedWave, planWave } from "./plan.ts";

const borrowed = z.boolean().default(false);

const optionsSchema = z.object({
  mobs: z.array(mobsFileSchema.element.extend({ borrowed })).readonly(),
  waves: z.array(wavesFileSchema.element.extend({ borrowed })).readonly(),
  settings: z.object({ defaultFaction: z.string() }).default({ defaultFaction: "Gremlins" }),
  faction: z.string().optional(),
  seed: seedSchema,
});

const positionsSchema = z.object({
  positions: z.array(pointSchema).min(1).readonly(),
  goal: pointSchema.default([0, 0]),
});

type Ground = z.input<typeof positionsSchema> | { readonly map: BattleMap };

/** `mobs` and `waves` are what `mob_data.json` and `wave_data.json` hold. A pack's `battle` has both. */
export type SpawnerOptions = z.input<typeof optionsSchema> & Ground;

export interface SpawnerSetup {
  readonly mobs: readonly Mob[];
  /** By rising number. */
  readonly waves: readonly PlannedWave[];
  readonly tiles: readonly SpawnTile[];
  readonly seed: number;
}

function parse<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  const { success, data, error } = schema.safeParse(options);
  if (success) return data;
  throw new RangeError(`The spawner cannot use these options:\n${z.prettifyError(error)}`);
}

function refuseRepeats(what: string, values: readonly (string | number | Point)[]): void {
  const seen = new Set<string>();
  for (const value of values.map((one) => JSON.stringify(one))) {
    if (seen.has(value)) throw new RangeError(`The ${what} ${value} is given twice.`);
    seen.add(value);
  }
}

function spawnTilesOf(ground: Ground): readonly SpawnTile[] {
  if ("map" in ground) return createBoard(ground.map).spawns;
  const { positions, goal } = parse(positionsSchema, ground);
  refuseRepeats("position", positions);
  return positions.map((point) => ({ point, stepsToBanner: manhattan(point, goal) }));
}

/** Throws a `RangeError` for data that cannot work. */
export function spawnerSetup(options: SpawnerOptions): SpawnerSetup {
  const { mobs, waves, settings, faction, seed } = parse(optionsSchema, options);
  const content = { mobs, settings: { ...settings, preferenceLean: 0 } };
  const planned = waves
    .filter((wave) => wave.in_siege && !wave.borrowed)
    .sort((first, second) => first.wave_number - second.wave_number)
    .map((wave) => planWave(content, wave, { faction }));
  const ids = mobs.map((mob) => mob.mob_id);
  const numbers = planned.map(({ wave }) => wave.wave_number);
  refuseRepeats("mob_id", ids);
  refuseRepeats("wave_number", numbers);
  const empty = planned.find(({ wave, candidates }) => wave.specific_mobs.length + candidates.length === 0);
  if (empty) {
    throw new RangeError(
      `"${empty.wave.wave_id}" has nothing to draw: no mob of its faction and tiers has a \`spawn_weight\` above 0.`,
    );
  }
  return { mobs, waves: planned, tiles: spawnTilesOf(options), seed };
}
