import * as z from "zod";
import { artName, catalogue, idSchema, whole } from "../core/fields.ts";
import { effectSchema, MOST_TRAIT_ENTRIES } from "./traits.ts";

const spellSchema = z.object({
  id: idSchema.describe("How other files name this spell."),
  name: z.string().describe("Shown to the player."),
  icon: artName("icon").optional().describe("The name of a game-icons picture for it."),
  mana: whole(0, 1000).describe("Mana for one casting."),
  price: whole(0, 1_000_000).default(0).describe("Gold to learn it at a temple."),
  target: z.enum(["mob", "friend", "tile"]).describe("What it is cast on."),
  area: z
    .enum(["single", "plus", "row"])
    .default("single")
    .describe("`plus` adds the four tiles around, and `row` the whole row."),
  damage: whole(0, 10_000).default(0).describe("Piercing damage to everyone in the area."),
  shove: whole(0, 5).default(0).describe("Tiles that it pushes a mob."),
  ward: z.boolean().default(false).describe("Whether the target takes nothing this round."),
  onCast: z
    .array(effectSchema)
    .max(MOST_TRAIT_ENTRIES)
    .optional()
    .describe("More effects, on each fighter in the area. Shoves come last."),
  inSkirmish: z
    .boolean()
    .optional()
    .meta({ default: true })
    .describe("Whether it is known in skirmishes and the siege."),
  description: z.string().optional().describe("What the player is told. Left out: a list of its effects."),
});

export const spellsFileSchema = z
  .object({
    maxMana: whole(0, 1000).describe("A commander's full mana."),
    spells: catalogue(
      { name: "spells", noun: "spell", idField: "id" },
      z.array(spellSchema).max(100),
    ).describe("Every spell that can be learned."),
  })
  .describe("Commanders' mana and spells.");

export type SpellsFile = Omit<z.infer<typeof spellsFileSchema>, "spells"> & { spells: Spell[] };
/** A `borrowed` one is from the base pack, only for a commander who knows it. */
export type Spell = z.infer<typeof spellSchema> & { readonly borrowed?: boolean };
