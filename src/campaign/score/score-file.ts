import * as z from "zod";
import { decimal, softRef, whole } from "../../core/fields.ts";

const points = whole(0, 100_000).default(0);
const par = whole(0, 10_000).default(0);

export const scoreFileSchema = z
  .object({
    perThreat: points.describe("For each threat that stood at the start and is gone."),
    perFaction: points.describe("For each faction defeated."),
    conquest: points.describe("For defeating them all. Only a conquest earns the three parts below."),
    perTurnUnderPar: points.describe("For each turn fewer than `par`."),
    par: z
      .object({ short: par.describe("On a short island."), standard: par.describe("On a standard one.") })
      .default({ short: 0, standard: 0 })
      .describe("The turns from which a conquest earns nothing for its speed."),
    perDoomSpared: points.describe("For each point by which the highest doom stayed under 100."),
    noLosses: points.describe("For losing no squad and no place."),
    perLoss: points.describe("Taken from `noLosses` for each that was lost, down to nothing."),
    difficulties: z
      .array(
        z.object({
          difficulty: softRef("difficulties").describe("Its name."),
          times: decimal(0, 100).describe("Multiplies the sum of the parts."),
        }),
      )
      .max(20)
      .default([])
      .describe("One that is not listed counts once."),
    perStep: decimal(0, 10).default(0).describe("Added to that factor for each step of the ladder."),
  })
  .describe("What a finished campaign scores.");

export type ScoreFile = z.infer<typeof scoreFileSchema>;
