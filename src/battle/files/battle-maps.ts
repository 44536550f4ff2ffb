import * as z from "zod";
import { catalogue, idSchema } from "../../core/fields.ts";
import { BATTLE_GENERATORS } from "../../maps/battle-map.ts";
import { biomeSchema } from "../../maps/terrain.ts";
import { objectiveIdSchema } from "./objectives.ts";

const drawnMapSchema = z.object({
  id: idSchema.describe("How other files name this map."),
  name: z.string().default("").describe("Shown to the player."),
  look: z.enum(BATTLE_GENERATORS).default("tactical_biome").describe("It looks like this generator's maps."),
  biome: biomeSchema.optional().describe("Its landscape. Left out: that of the place fought over."),
  objectives: z
    .array(objectiveIdSchema)
    .max(6)
    .default([])
    .describe("Battles with these objectives are sometimes fought on it. An arena needs none."),
  rows: z
    .array(z.string().max(100))
    .max(20)
    .describe(
      "Seven rows of eleven: `.` floor, `#` wall, `+` cover, `O` pit, `B` the banner or the squads' start, `x` a spawn tile, `N` a nest, `L` the leader, `C` a captive, `E` the way out, `$` a chest, `*` creep.",
    ),
});

export const battleMapsFileSchema = catalogue(
  { name: "battleMaps", noun: "battle map", idField: "id" },
  z.array(drawnMapSchema).max(1000),
).describe("Drawn battle maps, and the bosses' arenas.");

export type DrawnMap = z.infer<typeof drawnMapSchema>;
