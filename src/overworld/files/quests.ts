import * as z from "zod";
import { artName, catalogue, decimal, idSchema, whole } from "../../core/fields.ts";

export const QUEST_KINDS = [
  "threatened",
  "relieve",
  "hold",
  "retake",
  "find_seat",
  "break_seat",
  "escort",
  "purge",
  "bounty",
  "visit",
] as const;

export type QuestKind = (typeof QUEST_KINDS)[number];

export const GIFTS = ["relic", "rare_relic", "unit", "spell"] as const;

export type Gift = (typeof GIFTS)[number];

const MOST_OPEN_QUESTS = 3;

const templateSchema = z.object({
  id: idSchema.describe("Tells it from the others."),
  kind: z.enum(QUEST_KINDS).describe("What in the world calls for it, and what fulfils it."),
  name: z.string().describe("Its title. Here and in `text`, {place}, {target} and {faction} are filled in."),
  text: z.string().default("").describe("Who asks, and why."),
  icon: artName("icon").default("scroll-unfurled").describe("Its game-icons name."),
  weight: decimal(0, 1000).default(1).describe("Its chance, against the others that could arise."),
  within: whole(1, 100).default(3).describe("It arises only if a commander can be there in this many turns."),
  spareTurns: whole(0, 100).default(2).describe("Turns allowed beyond that march."),
  reward: z
    .enum([...GIFTS, "place", "gold"])
    .describe("`place`: the neutral place that asks joins you, with any relic that it keeps."),
  gold: whole(0, 1_000_000)
    .default(300)
    .describe("Paid for `gold`, or where the reward named cannot be had."),
});

export const questsFileSchema = z
  .object({
    every: whole(1, 100).default(2).describe("Turns from one new quest to the next, at least."),
    mostOpen: whole(1, MOST_OPEN_QUESTS).default(MOST_OPEN_QUESTS).describe("How many can be open at once."),
    templates: catalogue({ name: "quests", noun: "quest", idField: "id" }, z.array(templateSchema).max(500))
      .default([])
      .describe("Without any there are no quests."),
  })
  .describe("Tasks that arise from the state of the island.");

export type QuestsFile = z.infer<typeof questsFileSchema>;
export type QuestTemplate = z.infer<typeof templateSchema>;
