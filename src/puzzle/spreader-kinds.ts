import * as z from "zod";
import { catalogue, colourSchema, idSchema, ref, whole } from "../core/fields.ts";
import type { Problem } from "../core/problem.ts";
import { LONGEST_GRACE, MOST_COLOURS } from "./level-file.ts";

const kindSchema = z.object({
  id: idSchema.describe("How a level names it, in `spreader_type` or as `S:<id>`. Letter case is ignored."),
  name: z.string().optional().describe("Shown to the player. The id if left out."),
  description: z.string().default("").describe("Tells the player how it behaves."),
  color: colourSchema.default("#00FF88").describe("The colour of its built-in art."),
  grace: whole(0, LONGEST_GRACE).optional().describe("Its own grace, in place of the level's."),
  pattern: z
    .enum(["orthogonal", "diagonal", "knight"])
    .default("orthogonal")
    .describe("The cells that it spreads to."),
  oneTarget: z.boolean().default(false).describe("Whether it takes just one of those cells, at random."),
  onlyColors: z
    .array(whole(1, MOST_COLOURS))
    .min(1)
    .max(MOST_COLOURS)
    .optional()
    .describe("It spreads only onto these colours, and not into gaps."),
  mutation: z
    .object({
      into: ref("spreaders").describe("The kind that it becomes."),
      afterMoves: whole(1, 99).describe("How many moves it lives before that."),
    })
    .optional()
    .describe("Turns it into another kind."),
});

export const spreadersFileSchema = z
  .object({
    kinds: catalogue(
      { name: "spreaders", noun: "spreader", idField: "id", ignoresCase: true, forgiving: true },
      z.array(kindSchema).max(100),
    ).describe("A name that is not listed spreads the plain way."),
  })
  .describe("The kinds of spreader.");

export type SpreadersFile = z.infer<typeof spreadersFileSchema>;
export type SpreaderKind = z.infer<typeof kindSchema>;

export function findKind(spreaders: SpreadersFile, type: string): SpreaderKind | undefined {
  return spreaders.kinds.find((kind) => kind.id.toLowerCase() === type.toLowerCase());
}

/** The listed kind, or a plain one of that name. */
export function spreaderKind(spreaders: SpreadersFile, type: string): SpreaderKind {
  return findKind(spreaders, type) ?? kindSchema.parse({ id: type });
}

export function reviewSpreaders(spreaders: SpreadersFile): Problem[] {
  const file = "spreaders.json";
  const problems: Problem[] = [];
  for (const [index, kind] of spreaders.kinds.entries()) {
    if (findKind(spreaders, kind.id) !== kind) {
      const message = `Two kinds are called "${kind.id}". Rename or remove one.`;
      problems.push({ severity: "error", file, path: ["kinds", index, "id"], message });
    }
    if (kind.mutation && !findKind(spreaders, kind.mutation.into)) {
      const message = `No kind is called "${kind.mutation.into}", so "${kind.id}" mutates into a plain spreader.`;
      problems.push({ severity: "warning", file, path: ["kinds", index, "mutation", "into"], message });
    }
  }
  return problems;
}
