import * as z from "zod";
import { catalogue, softRef } from "../core/fields.ts";

const line = z.string().max(1000).default("");

const voiceSchema = z.object({
  faction: softRef("factions").describe("Whose it is."),
  boss: z.string().max(100).describe("Who speaks."),
  challenge: line.describe("When its seat is attacked."),
  mutation: line.describe("When it mutates."),
  march: line.describe("When it sets out for the home town."),
  fall: line.describe("When it is beaten."),
  epilogue: line.describe("Told after a victory in which it was the last to fall."),
});

export const storyFileSchema = z
  .object({
    premise: z
      .array(line)
      .max(10)
      .default([])
      .describe("Told as a campaign begins. `{home}` is the home town, in any line."),
    voices: catalogue({ name: "voices", noun: "voice", idField: "faction" }, z.array(voiceSchema).max(100))
      .default([])
      .describe("What each faction's boss says."),
    victory: line.describe("Told after any victory."),
    homeFell: line.describe("Told when the home town has fallen."),
    overrun: line.describe("Told when doom is full."),
  })
  .describe("The campaign's few words of story.");

export type StoryFile = z.infer<typeof storyFileSchema>;
export type Voice = z.infer<typeof voiceSchema>;
