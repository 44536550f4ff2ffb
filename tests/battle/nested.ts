import type * as z from "zod";
import type { objectiveSchema } from "../../src/battle/files/objectives.ts";
import { battleFrom, type Mobs } from "./drawn-battle.ts";

type Options = NonNullable<Parameters<typeof battleFrom>[2]>;

/** `n` is a nest with 9 health that spreads one tile a round. Creep harms by 3 and feeds by 2. */
export function battleFor(
  objective: Omit<z.input<typeof objectiveSchema>, "name">,
  board: string,
  mobs: Mobs = {},
  options: Options = {},
) {
  return battleFrom(
    board,
    { m: {}, ...mobs, n: { max_health: 9, spread: 1, spawn_weight: 0, ...mobs.n } },
    {
      ...options,
      skirmish: { objective: objective.id, ...options.skirmish },
      settings: {
        factions: [{ id: "Imps", bossWave: "w1", leaderWave: "w1", nest: "n" }],
        objectives: [{ name: objective.id, nests: 1, rounds: 9, ...objective }],
        creep: { harm: 3, feed: 2 },
        ...options.settings,
      },
    },
  );
}
