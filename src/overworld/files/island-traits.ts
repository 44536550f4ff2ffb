import * as z from "zod";
import { catalogue, decimal, idSchema, whole } from "../../core/fields.ts";
import { worldModifierSchema } from "../figure-names.ts";

const modifiers = z.array(worldModifierSchema).max(20).default([]);
const sites = (lowest: number) => whole(lowest, 8).optional();

const islandTraitSchema = z.object({
  id: idSchema.describe("How saves and `--trait` name this trait."),
  name: z.string().describe("Shown to the player."),
  description: z.string().default("").describe("One line that says what it does."),
  scale: decimal(0.5, 2).default(1).describe("Multiplies the map's width and height."),
  forest: decimal(0, 1).default(0).describe("How much open land, the wettest first, turns to forest."),
  desert: decimal(0, 1).default(0).describe("How much land, the driest first, turns to desert."),
  sites: z
    .object({
      town: sites(1).describe("Towns, the home town among them. Usually 3."),
      temple: sites(0).describe("Temples. Usually 2."),
      watchtower: sites(0).describe("Watchtowers. Usually 3."),
      guild_hall: sites(0).describe("Guild halls. Usually 2."),
    })
    .default({})
    .describe("How many places the map has."),
  outposts: z
    .array(whole(1, 20))
    .max(20)
    .default([])
    .describe("Intensities of further outposts for each faction."),
  player: modifiers.describe("For the player, their commanders and their places."),
  factions: modifiers.describe("For every faction and its threats."),
});

export const islandTraitsFileSchema = catalogue(
  { name: "islandTraits", noun: "island trait", idField: "id" },
  z.array(islandTraitSchema).max(1000),
).describe("What sets one island apart. Each campaign draws one.");

export type IslandTrait = z.infer<typeof islandTraitSchema>;
