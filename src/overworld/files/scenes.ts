import * as z from "zod";
import { artName, catalogue, decimal, idSchema, softRef, whole } from "../../core/fields.ts";
import { GIFTS } from "./quests.ts";

const change = (most: number, meaning: string) => whole(-most, most).default(0).describe(meaning);

const choiceSchema = z.object({
  text: z.string().describe("What the player does."),
  result: z.string().default("").describe("What comes of it, in a line."),
  commander: softRef("commanders").optional().describe("Only while this commander serves you."),
  relic: softRef("relics").optional().describe("Only with this relic."),
  gold: change(1_000_000, "Gained, or paid if below 0."),
  materials: change(1_000_000, "Of iron, wood and stone alike."),
  health: decimal(-1, 1)
    .default(0)
    .describe("A share of full health, for the commander's squads. None falls."),
  mana: change(1000, "The commander's."),
  steps: change(100, "The commander's, this turn."),
  experience: whole(0, 1_000_000).default(0).describe("For each of the commander's squads."),
  gift: z.enum(GIFTS).optional().describe("Drawn, and named, as the scene opens."),
  wash: whole(0, 10_000).default(0).describe("Tiles of the blight nearest to the commander."),
  intensity: change(20, "Of {threat}, the nearest that is no seat. It stays at 1 or more."),
  disposition: change(200, "Of {faction}, the nearest that bargains."),
  reveal: whole(0, 100).default(0).describe("The nearest threats that the fog has hidden so far."),
});

const sceneSchema = z.object({
  id: idSchema.describe("Tells it from the others."),
  at: z.enum(["ruin", "road"]).describe("In a ruin that is explored, or on the road in a quiet turn."),
  name: z.string().describe("Its title."),
  text: z
    .string()
    .describe("What is met. {commander}, {threat} and {faction} are filled in, in its choices too."),
  icon: artName("icon").default("scroll-unfurled").describe("Its game-icons name."),
  choices: z
    .array(choiceSchema)
    .min(2)
    .max(3)
    .refine(
      (choices) => !choices.at(-1)?.commander && !choices.at(-1)?.relic,
      "The last choice is taken when none is, so it can need no `commander` or `relic`",
    )
    .describe("End Turn takes the last. That one is never refused, and takes what there is of its costs."),
});

export const scenesFileSchema = z
  .object({
    ruins: z
      .object({
        short: whole(0, 100).default(0).describe("On a short island."),
        standard: whole(0, 100).default(0).describe("On a standard one."),
      })
      .prefault({})
      .describe("How many ruins there are, up to the number of their scenes."),
    roadEvery: whole(1, 100).default(1).describe("Turns from one scene on the road to the next, at least."),
    scenes: catalogue({ name: "scenes", noun: "scene", idField: "id" }, z.array(sceneSchema).max(1000))
      .default([])
      .describe("Each comes once in a campaign at most."),
  })
  .describe("Ruins and events: short scenes with a choice.");

export type ScenesFile = z.infer<typeof scenesFileSchema>;
export type Scene = z.infer<typeof sceneSchema>;
export type Choice = z.infer<typeof choiceSchema>;
