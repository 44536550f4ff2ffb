import * as z from "zod";
import {
  catalogue,
  colourSchema,
  decimal,
  layoutWordSchema,
  ref,
  softRef,
  whole,
} from "../../core/fields.ts";

export const BLIGHT_SHAPES = ["tide", "tendrils", "spores", "wedge", "grasping", "thicket"] as const;

export type BlightShape = (typeof BLIGHT_SHAPES)[number];

const BLIGHT_LOOKS = ["veins", "bones", "burrows", "ash", "embers", "thorns"] as const;

export const shapeSchema = z
  .enum(BLIGHT_SHAPES)
  .describe(
    "How it grows. `tide`: evenly. `tendrils`: in winding arms. `spores`: by leaps. `wedge`: towards the home town. `grasping`: towards the nearest place. `thicket`: through forest first.",
  );

export const factionBlightSchema = z.object({
  faction: softRef("factions").describe("Whose it is."),
  name: z.string().default("Blight").describe("What its blight is called."),
  look: z.enum(BLIGHT_LOOKS).default("veins").describe("What is drawn on it."),
  color: colourSchema.optional().describe("Its glow. Left out, it is the faction's colour."),
  shape: shapeSchema.default("tide"),
  spreader: ref("spreaders", layoutWordSchema)
    .optional()
    .describe("The kind of spreader in its purges. Left out: the recipe's."),
});

const lineSchema = z.object({
  nodeType: softRef("nodes").describe("A type of place."),
  radius: whole(0, 100).describe("How far from it no tile is taken, while one squad mans it."),
  radiusPerSquad: whole(0, 100).default(0).describe("Added for each further squad."),
});

const arcSchema = z.object({
  enabled: z
    .boolean()
    .default(false)
    .describe("Whether a faction collapses with its seat, and the last one marches."),
  seatIntensity: whole(1, 20)
    .default(20)
    .describe("A seat's intensity at the start. Time does not raise it."),
  seatGain: whole(0, 20).default(0).describe("Levels that each surviving seat gains when another falls."),
  spreadGain: decimal(0, 10)
    .default(1)
    .describe("The share of its first pace that blight gains with each fallen seat."),
  marchTurns: whole(1, 100)
    .default(6)
    .describe("Turns from the announcement of the last march to its arrival."),
});

const pace = decimal(0, 100).default(1);

export const blightFileSchema = z
  .object({
    enabled: z.boolean().default(false).describe("Whether threats stain the land."),
    startTiles: whole(0, 1000).default(8).describe("Tiles that a threat holds at the start, for each level."),
    tilesPerLevel: decimal(0, 100)
      .default(2)
      .describe("Tiles that a threat takes a turn for each level, times its net influence."),
    mostPerTurn: decimal(0, 1)
      .default(0.05)
      .describe("The largest share of the land that one faction takes in a turn."),
    pace: z
      .object({
        short: pace.describe("Multiplies `tilesPerLevel` in a short campaign."),
        standard: pace.describe("Multiplies `tilesPerLevel` in a standard one."),
      })
      .prefault({})
      .describe("By the size of the campaign."),
    pressureShare: decimal(0, 1)
      .default(1)
      .describe("How much of a difficulty's `overworldPressure` reaches blight."),
    fatalShare: decimal(0.01, 1).default(0.5).describe("The share of the land whose loss fills doom."),
    spacing: whole(1, 20)
      .default(3)
      .describe("The least distance from any node at which a faction raises a threat."),
    seatSpacing: whole(1, 100).default(3).describe("The same from a seat."),
    lines: catalogue({ name: "lines", noun: "line", idField: "nodeType" }, z.array(lineSchema).max(500))
      .default([])
      .describe("The places that hold a line against it."),
    arc: arcSchema.prefault({}).describe("What the fall of a seat leads to."),
    factions: catalogue(
      { name: "blights", noun: "blight", idField: "faction" },
      z.array(factionBlightSchema).max(100),
    )
      .default([])
      .describe("Each faction's own blight."),
  })
  .describe("The blight that threats spread over the island, and the arc of a campaign.");

export type BlightFile = z.infer<typeof blightFileSchema>;
export type FactionBlight = z.infer<typeof factionBlightSchema>;
