import * as z from "zod";
import { resourcesSchema } from "../../army/resources.ts";
import { MAX_SQUADS } from "../../army/squad.ts";
import { roleSchema } from "../../army/units.ts";
import { catalogue, decimal, idSchema, ref, softRef, whole } from "../../core/fields.ts";
import { placeRoleSchema, threatRoleSchema } from "./node-roles.ts";
import { mapHeightSchema, mapWidthSchema } from "./overworld-config.ts";

/** One for each number key. */
export const MOST_SPELLS = 9;

const squadsSchema = z.array(roleSchema).max(MAX_SQUADS);
const percent = decimal(0, 100);
const namesSchema = z.array(idSchema).min(1).max(1000);

function spanSchema(lowest: number, highest: number) {
  return z.object({
    lowest: whole(lowest, highest).describe("The least."),
    highest: whole(lowest, highest).describe("The most."),
  });
}

const sizeSchema = z.object({
  factionCount: whole(1, 4).describe("How many factions take part."),
  preferredFactions: z
    .array(softRef("factions"))
    .max(4)
    .describe("Those that take part if the pack has them. The rest are drawn by seed."),
  outposts: z
    .array(whole(1, 20))
    .max(250)
    .describe(
      "The intensities of the threats that each faction starts with on the way from home to its seat.",
    ),
  doomScale: decimal(0.1, 100).describe(
    "Multiplies both limits of doom, to allow for more seats and longer marches.",
  ),
  escalationTurns: whole(0, 10_000).describe(
    "Each time this many turns pass, divided by the pressure, new threats and raids come a level higher. 0 is never.",
  ),
  raidReach: whole(0, 2000).describe("How far from its territory a faction of no strength can raid."),
  raidReachPerStrength: decimal(0, 100).describe("Tiles that each point of strength adds to that reach."),
});

/** The part of `campaign.json` that the overworld reads. */
export const worldRulesSchema = z.object({
  sizes: z
    .object({
      short: sizeSchema
        .extend({ width: mapWidthSchema, height: mapHeightSchema })
        .describe("A short campaign."),
      standard: sizeSchema.describe("A standard campaign, on the map of overworldconfig.json."),
    })
    .describe("The two sizes of campaign."),
  start: z
    .object({
      homeType: softRef("nodes").describe(
        "The node type of the home town. If the pack lacks it, its first place.",
      ),
      resources: resourcesSchema.describe("The player's stockpile."),
      commanders: whole(1, 8).describe("How many commanders."),
      squads: squadsSchema.describe(
        "The roles of the squads of a commander who is not from commanders.json.",
      ),
      spells: z.array(ref("spells")).max(MOST_SPELLS).describe("The spells that every commander knows."),
      garrison: squadsSchema.describe("The roles of the squads that guard the home town."),
    })
    .describe("What the player starts with."),
  commanders: z
    .object({
      movement: whole(1, 100).describe("Steps a turn."),
      maxCommanders: whole(1, 8).describe("The most that the player can have."),
      recruitPrice: whole(0, 1_000_000).describe("Gold for one more."),
      recruitSquads: squadsSchema.describe(
        "The roles of the squads that a recruit brings. One from commanders.json brings as many of their own.",
      ),
      maxSpells: whole(1, MOST_SPELLS)
        .default(MOST_SPELLS)
        .describe("The most spells that one can know. To learn another, they forget one."),
      musterShare: decimal(0, 10).describe("A new squad costs this share of its units' prices."),
      fieldHealing: decimal(0, 1).describe("The share of full health that squads regain a turn anywhere."),
      fieldMana: whole(0, 1000).describe("Mana regained a turn anywhere."),
    })
    .describe("Commanders and their squads."),
  factions: z
    .object({
      startStrength: spanSchema(0, 1000).describe("Strength at the start."),
      newThreatIntensity: spanSchema(1, 20).describe("The intensity of a threat that a faction spawns."),
      stockpile: resourcesSchema.describe("What each has at the start to pay for threats."),
      stockpileGrowth: resourcesSchema.describe(
        "What each gains a turn, and as much again for each escalation.",
      ),
      advanceChance: percent.describe("Percent chance that a new tile is the one nearest the home town."),
      garrisonChance: percent.describe("Percent chance, a node and turn of Fortify, of a garrison."),
      strengthPerThreat: whole(0, 1000).describe("Strength lost with each destroyed threat."),
    })
    .describe("How factions start and grow."),
  raids: z
    .object({
      warningTurns: whole(1, 100).describe("Turns from a raid's announcement to its arrival."),
      strengthToLaunch: whole(0, 1000).describe("Strength that a raid costs."),
      strengthWhenRepelled: whole(0, 1000).describe("Further strength lost when it is repelled."),
      strengthFromCapture: whole(0, 1000).describe("Strength gained when it takes its target."),
    })
    .describe("Raids on the player's places."),
  settlementIncome: resourcesSchema.describe("What each of the player's settlements yields a turn."),
  threats: catalogue(
    { name: "threatRoles", noun: "threat", idField: "nodeType" },
    z.array(threatRoleSchema).max(500),
  ).describe("What is particular to each type of threat."),
  places: catalogue(
    { name: "placeRoles", noun: "place", idField: "nodeType" },
    z.array(placeRoleSchema).max(500),
  ).describe("What each type of place does."),
  names: z
    .object({
      commanders: namesSchema.describe("For commanders."),
      places: namesSchema.describe("For places."),
    })
    .describe("Names to draw from."),
});

export type WorldRules = z.infer<typeof worldRulesSchema>;
export type SizeRules = z.infer<typeof sizeSchema>;
