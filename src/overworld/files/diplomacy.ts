import * as z from "zod";
import { resourcesSchema } from "../../army/resources.ts";
import { catalogue, decimal, ref, softRef, whole } from "../../core/fields.ts";

export const DEALS = ["truce", "feud", "alliance"] as const;

export type Deal = (typeof DEALS)[number];

export const MOST_DISPOSITION = 100;

export const dispositionSchema = whole(-MOST_DISPOSITION, MOST_DISPOSITION);

const shift = (meaning: string) => whole(-200, 200).optional().describe(meaning);

const shiftsSchema = z.object({
  attacked: shift("You destroy one of its threats."),
  rivalAttacked: shift("You destroy another faction's."),
  truce: shift("You buy a truce, or pay its ultimatum."),
  truceKept: shift("That truce runs its course."),
  truceBroken: shift("You break a truce, with anyone."),
  rivalCourted: shift("You buy a truce or an alliance from another."),
  hired: shift("You set it on a rival."),
  setUpon: shift("You set a rival on it."),
  defied: shift("You refuse its ultimatum."),
  bounty: shift("You fulfil a `bounty` quest for it."),
});

export const CAUSES = [...shiftsSchema.keyof().options, "scene"] as const;

export type Cause = (typeof CAUSES)[number];

const line = (when: string) => z.string().optional().describe(`What its envoy says ${when}.`);

const bargainerSchema = z.object({
  faction: softRef("factions").describe("Whose terms these are."),
  deals: z.array(z.enum(DEALS)).max(DEALS.length).default([]).describe("What it can be asked for."),
  demands: z.boolean().default(false).describe("Whether it gives ultimatums."),
  price: resourcesSchema.prefault({}).describe("What a first truce costs at a disposition of 0."),
  unit: ref("units").optional().describe("What it lends as an ally."),
  shifts: shiftsSchema.prefault({}).describe("In place of the usual ones."),
  lines: z
    .object({
      greeting: line("when it is approached"),
      truce: line("to a truce"),
      feud: line("when it is set on a rival"),
      alliance: line("as it becomes an ally"),
      ultimatum: line("with an ultimatum"),
      refusal: line("when it will not treat"),
    })
    .prefault({})
    .describe("Its own words."),
});

const times = (usual: number, what: string) =>
  decimal(0, 100).default(usual).describe(`The price of ${what}, in truces.`);

export const diplomacyFileSchema = z
  .object({
    enabled: z.boolean().default(false).describe("Whether factions bargain, and fight each other."),
    startDisposition: dispositionSchema.default(-50).describe("Every faction's, at the start."),
    treatsFrom: dispositionSchema.default(-80).describe("Below this a faction makes no deal."),
    alliesFrom: dispositionSchema.default(25).describe("The least at which it becomes an ally."),
    truceTurns: whole(1, 100).default(4).describe("The End Turns that a truce lasts."),
    feudTurns: whole(1, 100)
      .default(2)
      .describe("The End Turns for which a feud holds a rival's blight back."),
    feudPrice: times(1, "a feud"),
    alliancePrice: times(3, "an alliance"),
    dearer: decimal(0, 10).default(0.25).describe("The share that each deal adds to that faction's prices."),
    ultimatums: z
      .object({
        firstTurn: whole(2, 1000).default(4).describe("The first turn that can begin with one."),
        every: whole(1, 1000).default(5).describe("Turns from one to the next, at least."),
        turns: whole(1, 100).default(2).describe("The End Turns after which silence is a refusal."),
        price: times(0.75, "its tribute, which buys a truce"),
        wrath: whole(0, 20).default(0).describe("Added to the intensity of the raid that follows a refusal."),
      })
      .prefault({})
      .describe("Pay, or be raided."),
    clashTiles: whole(0, 1000)
      .default(0)
      .describe("Tiles that a faction takes each turn from a weaker one whose blight touches its own."),
    shifts: shiftsSchema.prefault({}).describe("What moves a disposition. One left out moves nothing."),
    factions: catalogue(
      { name: "bargainers", noun: "faction's terms", idField: "faction" },
      z.array(bargainerSchema).max(100),
    )
      .default([])
      .describe("One that is not listed never bargains."),
  })
  .describe("Dispositions, truces, feuds, ultimatums and alliances.");

export type DiplomacyFile = z.infer<typeof diplomacyFileSchema>;
export type Bargainer = z.infer<typeof bargainerSchema>;
