import * as z from "zod";
import { decimal, idSchema, whole } from "../core/fields.ts";

// No id here is a `ref`: a target must never borrow content into a pack. `check` tells when its subject is gone.

const LAST_LEVEL = 1_000_000;

function band(lowest: number, highest: number) {
  return {
    min: decimal(lowest, highest).optional().describe("The least that meets the target."),
    max: decimal(lowest, highest).optional().describe("The most that meets the target."),
  };
}

const hasEnd = ({ min, max }: Band) => min !== undefined || max !== undefined;
const isInOrder = ({ min = -Infinity, max = Infinity }: Band) => min <= max;

function checked<Schema extends z.ZodType<Band>>(schema: Schema): Schema {
  return schema
    .refine(hasEnd, "Give `min`, `max` or both")
    .refine(isInOrder, "`min` must not be above `max`");
}

const median = (what: string) =>
  checked(z.object(band(0, 100_000)))
    .optional()
    .describe(`A band for the median of ${what}.`);

const share = (what: string) =>
  checked(z.object(band(0, 1)))
    .optional()
    .describe(`A band for ${what}, from 0 to 1.`);

const optionsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

const playing = {
  options: optionsSchema
    .optional()
    .describe("Options of `encroach simulate` without their dashes, or any other key of `--set`."),
  runs: whole(1, 1_000_000).optional().describe("The most runs that `check` spends on it."),
};

const targetSchema = z.object({
  name: idSchema.optional().describe("What reports call it. Left out, it is named after what is played."),
  ...playing,
  winRate: share("the win rate"),
  medianTurns: median("moves, rounds or turns in all runs"),
  medianWinTurns: median("moves, rounds or turns in wins"),
  worth: z
    .array(
      checked(
        z.object({
          against: optionsSchema.describe('The options that differ, such as `{ "without": "build" }`.'),
          ...band(-1, 1),
        }),
      ),
    )
    .optional()
    .describe("Bands for the win rate minus that under other options, on the same seeds. 0.1 is ten points."),
});

const campaignTargetSchema = targetSchema.extend({
  medianEncounters: median("encounters in all runs"),
  medianWinEncounters: median("encounters in wins"),
  medianBusyPercent: median(
    "the percentage of turns with a fight, a reward, or a quest, scene or deal settled",
  ),
  medianStartDoom: share("the median of doom at the start"),
  medianLossLandLost: share("the median share of the land under blight as a loss ends"),
  medianWinPeakLandLost: share("the median of the most land under blight in a win"),
  latePeakShare: share("the share of wins in which blight peaks in the second half"),
  distantThreatShare: share("the share of new threats that rise over five tiles from their seat"),
});

const battleTargetSchema = targetSchema.extend({ medianActions: median("actions in all runs") });

const purgeTargetSchema = targetSchema.extend({
  spreadShare: share("the share of purges in which anything spreads"),
});

export const SHARES = ["winRate", "spreadShare", "latePeakShare", "distantThreatShare"] as const;

export const MEDIAN_SHARES = ["medianStartDoom", "medianLossLandLost", "medianWinPeakLandLost"] as const;

export const MEDIANS = [
  "medianTurns",
  "medianWinTurns",
  "medianEncounters",
  "medianWinEncounters",
  "medianBusyPercent",
  "medianActions",
  ...MEDIAN_SHARES,
] as const;

function stating<Schema extends z.ZodType<Target>>(schema: Schema): Schema {
  return schema.refine(
    (target) => target.worth?.length || [...SHARES, ...MEDIANS].some((figure) => target[figure]),
    "Give it a band, such as `winRate`",
  );
}

const curveSchema = z.object({
  points: z
    .array(
      z.object({
        level: whole(0, LAST_LEVEL).describe("A level's number."),
        winRate: decimal(0, 1).describe("The win rate wanted there."),
      }),
    )
    .min(2)
    .refine(
      (points) => points.every(({ level }, index) => level > (points[index - 1]?.level ?? -1)),
      "List the points in rising order of `level`, each level once",
    )
    .describe("Joined by straight lines. There must be a level for every number from the first to the last."),
  relief: z
    .object({
      every: whole(2, LAST_LEVEL).describe("A level whose number is a multiple of this is a relief."),
      by: decimal(0, 1).describe("What it adds to the win rate."),
      upTo: decimal(0, 1).default(0.95).describe("Relief lifts no win rate above this."),
    })
    .optional()
    .describe("Easier levels at regular steps, which make a sawtooth."),
  tolerance: decimal(0, 1).default(0.1).describe("How far a win rate may lie from the curve, either way."),
  ...playing,
});

export const targetsFileSchema = z
  .object({
    curves: z.array(curveSchema).default([]).describe("Win rates over many levels, by their numbers."),
    levels: z
      .array(
        stating(
          z.object({ level: idSchema.describe("Its file's name, without `.json`."), ...targetSchema.shape }),
        ),
      )
      .default([])
      .describe("Single levels. A `winRate` here takes the place of a curve's with the same options."),
    battles: z.array(stating(battleTargetSchema)).default([]).describe("Encounters, waves or the siege."),
    purges: z.array(stating(purgeTargetSchema)).default([]).describe("Purges by themselves."),
    campaigns: z.array(stating(campaignTargetSchema)).default([]).describe("Whole campaigns."),
  })
  .describe(
    "What the author wants of the pack, for `encroach check`. It changes no game, and nothing in it comes from the base pack.",
  );

/** Both ends are part of it, and one may be open. */
export interface Band {
  readonly min?: number | undefined;
  readonly max?: number | undefined;
}

export type Targets = z.infer<typeof targetsFileSchema>;
export type Target = z.infer<typeof campaignTargetSchema> &
  z.infer<typeof purgeTargetSchema> &
  z.infer<typeof battleTargetSchema>;
export type TargetOptions = z.infer<typeof optionsSchema>;
export type Curve = z.infer<typeof curveSchema>;
