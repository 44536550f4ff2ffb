import * as z from "zod";
import { softRef } from "../core/fields.ts";
import { hardshipSchema } from "../overworld/files/hardship.ts";

export const MOST_STEPS = 100;

export const ladderFileSchema = z
  .object({
    difficulty: softRef("difficulties")
      .optional()
      .describe("The difficulty that it is played on. In a pack without that one, it is the last."),
    steps: z
      .array(hardshipSchema)
      .max(MOST_STEPS)
      .default([])
      .describe("From the lowest. Each step adds its hardship to all those below it."),
  })
  .describe("The ladder of hardships above the hardest difficulty.");

export type LadderFile = z.infer<typeof ladderFileSchema>;
