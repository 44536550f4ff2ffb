import * as z from "zod";

export const MAX_TITLE_LENGTH = 60;

export const publishingFileSchema = z
  .object({
    id: z
      .string()
      .regex(/^[\w-]{8,64}$/, "Give 8 to 64 of the letters a to z, digits, `-` and `_`")
      .optional()
      .describe(
        "What browsers keep the game's saves under. Make it unlike any other game's, and never change it. Left out, it follows from the pack's path.",
      ),
    title: z
      .string()
      .trim()
      .max(MAX_TITLE_LENGTH)
      .optional()
      .describe("The name of the page and of the installed app. Left out, it is the pack's."),
  })
  .describe("What `encroach export` calls the game. It changes no rule.");

export type Publishing = z.infer<typeof publishingFileSchema>;
