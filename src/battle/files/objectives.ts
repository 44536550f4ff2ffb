import * as z from "zod";
import { resourcesSchema } from "../../army/resources.ts";
import { decimal, idSchema, whole } from "../../core/fields.ts";

export const OBJECTIVE_IDS = ["hold", "nests", "leader", "rescue", "escort", "escape"] as const;

export const objectiveIdSchema = z.enum(OBJECTIVE_IDS);

export const objectiveSchema = z.object({
  id: objectiveIdSchema.describe("Which objective these are the numbers of."),
  name: z.string().describe("Shown to the player."),
  description: z.string().default("").describe("What the player is told to do, in a line."),
  nests: whole(0, 6).default(0).describe("The nests on the board at the start."),
  nestHealth: decimal(0.1, 10).default(1).describe("Multiplies their health."),
  rounds: whole(1, 100).optional().describe("It is lost after this many. Left out: `roundsPerWave` counts."),
  extraWaves: whole(-19, 20)
    .default(0)
    .describe("Repeats the last wave this often, or below 0 leaves out the first."),
  modifier: decimal(0.1, 10).default(1).describe("Multiplies the health and damage of its mobs."),
  ferocity: decimal(0.1, 10).default(1).describe("Multiplies their damage alone."),
  distance: whole(4, 30)
    .default(9)
    .describe("But for `hold`: steps from the squads to the far side of the field."),
  captives: whole(1, 6).default(3).describe("For `rescue`: how many must be freed."),
  spareCaptives: whole(0, 3).default(1).describe("For `rescue`: how many more there are."),
  wagonSteps: whole(1, 10).default(2).describe("For `escort`: the wagon's steps a round."),
  wagonHealth: whole(1, 100_000).default(30).describe("For `escort`: the wagon's health."),
  exitRound: whole(1, 100).default(1).describe("For `escape`: the round in which the way out opens."),
});

const deedSchema = z.enum([
  "round",
  "kill",
  "pit",
  "collision",
  "friendly_fire",
  "nest",
  "chest",
  "spell",
  "wound",
  "creep",
]);

export const goalSchema = z.object({
  id: idSchema.describe("How saves name this goal."),
  name: z.string().describe("What the player is told to do, in a few words."),
  deed: deedSchema.describe("What is counted."),
  count: whole(0, 1000).describe("How often it must happen."),
  atMost: z.boolean().default(false).describe("Whether it may instead happen no more often than that."),
  objectives: z.array(objectiveIdSchema).max(6).optional().describe("Where it is set. Left out: anywhere."),
  reward: resourcesSchema.prefault({}).describe("Added to the loot of a win that reaches it."),
  experience: whole(0, 10_000).default(0).describe("For each squad that stands at the end of such a win."),
});

export type ObjectiveId = z.infer<typeof objectiveIdSchema>;
export type Objective = z.infer<typeof objectiveSchema>;
export type Deed = z.infer<typeof deedSchema>;
export type Goal = z.infer<typeof goalSchema>;
