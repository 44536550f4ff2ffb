import * as z from "zod";
import { catalogue, decimal, ref, softRef, whole } from "../../core/fields.ts";
import { goalSchema, objectiveIdSchema, objectiveSchema } from "./objectives.ts";

const price = whole(0, 1_000_000);

const intensitySchema = z.object({
  waves: z.array(ref("waves")).min(1).max(20).describe("The waves fought, in order."),
  leastModifier: decimal(0, 100).default(0).describe("A wave's `difficulty_modifier` is raised to this."),
  ferocity: decimal(0.1, 10).optional().describe("Multiplies its mobs' damage, and not their health."),
  eliteModifier: decimal(0, 100)
    .optional()
    .describe("At this intensity, in place of the usual `eliteModifier`."),
});

const intensitiesSchema = z.array(intensitySchema).min(1).max(100);

const factionSchema = z.object({
  id: softRef("factions").describe("The faction, as mobs and `encounterdata.json` name it."),
  description: z.string().default("").describe("How it fights, for the player."),
  bossWave: ref("waves").describe(
    "Its boss comes first in this wave. Without an `arena`, it joins the last wave.",
  ),
  arena: ref("battleMaps").optional().describe("Where its boss is fought, with the objective `leader`."),
  leaderWave: ref("waves").optional().describe("Opens a battle for a `leader`, who is the first mob of it."),
  nest: ref("mobs").optional().describe("Its nest. Without one, its battles have no nests."),
  objectiveModifiers: z
    .partialRecord(objectiveIdSchema, decimal(0.1, 10))
    .optional()
    .describe(
      "By objective, multiplies the health and damage of its mobs, bosses aside. It evens out what suits a faction.",
    ),
  siege: z
    .array(ref("waves"))
    .min(1)
    .max(100)
    .optional()
    .describe("The waves of its siege. Left out: those of the wave file."),
  intensities: intensitiesSchema.optional().describe("Its own waves, in place of the common `intensities`."),
});

const creepSchema = z.object({
  harm: whole(0, 1000)
    .default(0)
    .describe("Taken, piercing, by a squad or the banner that ends a round on creep."),
  feed: whole(0, 1000)
    .default(0)
    .describe("Health that a mob regains there. The first wave's modifier multiplies both."),
  abilities: z
    .array(ref("abilities"))
    .max(20)
    .default([])
    .describe("What every mob has where there are nests."),
  startTiles: whole(0, 77).default(0).describe("The creep around each nest at the start."),
  deepTiles: whole(0, 77).default(0).describe("This much more, where all the land around is blighted."),
});

const campSchema = z.object({
  healPrice: price.describe("Gold to heal one squad."),
  healAmount: whole(1, 10_000).describe("Health that this gives back."),
  repairPrice: price.describe("Gold to mend the banner."),
  repairAmount: whole(1, 10_000).describe("Health that this gives back."),
  manaPrice: price.describe("Gold to restore mana."),
  manaAmount: whole(1, 1000).describe("Mana that this gives back."),
  levelPrice: price.describe("Gold to train a squad, times the level that it has."),
  wages: price.default(0).describe("Gold that each camp pays."),
  wares: whole(0, 6).default(0).describe("How many units, perks and drills each camp offers."),
  warePrice: price.default(10).describe("Gold for the first of those."),
  warePriceRise: price.default(0).describe("What each one bought adds to the price of the next."),
});

export const battleFileSchema = z
  .object({
    defaultFaction: softRef("factions").describe(
      "Fights the siege, and stands in for a faction that has no mobs.",
    ),
    factions: catalogue(
      { name: "fightingStyles", noun: "faction", idField: "id" },
      z.array(factionSchema).max(100),
    ).describe("How each faction fights."),
    intensities: intensitiesSchema.describe(
      "The waves of a threat of intensity 1, 2 and on. Higher ones use the last row.",
    ),
    eliteModifier: decimal(0, 100).describe("Added to the modifier of every wave of an elite encounter."),
    leaderGrowth: decimal(0, 10)
      .default(0.1)
      .describe("The share that a leader's or boss's wave gains for each intensity above 1."),
    combatIntensityShare: decimal(0, 1).describe(
      "How much of a difficulty's `combatIntensity` reaches mobs: at 0.25, 1.4 makes them a tenth stronger.",
    ),
    preferenceLean: decimal(0, 100).describe(
      "Each time `squadPreferences` names a role, its mobs' chance grows by this share.",
    ),
    bannerHealth: whole(1, 100_000).describe("The health of a commander's banner."),
    siegeBannerHealth: whole(1, 100_000).optional().describe("In place of that, in a siege."),
    keepHealth: whole(1, 100_000).describe("The health of the keep in a garrison defence."),
    roundsPerWave: whole(1, 100).describe(
      "An encounter is lost after this many rounds for each of its waves.",
    ),
    bossRounds: whole(0, 100).default(0).describe("Added to an objective's `rounds` against a boss."),
    markRound: whole(1, 100).describe("The round of a wave in which the next one is marked at the latest."),
    markMobsLeft: whole(0, 200).describe("The next wave is marked once at most this many mobs are left."),
    coverDefense: whole(0, 1000).describe("Taken off each blow at someone in cover, unless it is piercing."),
    collisionDamage: whole(0, 1000).describe("Dealt by a blocked shove, to the mob and to its blocker."),
    arrivalDamage: whole(0, 1000).describe("Dealt to whoever stands on a mark when its mob arrives."),
    pitTier: whole(0, 100).describe("The highest tier that fits down a pit."),
    untouchedBonus: decimal(0, 100).describe("The extra share paid for a win with the banner untouched."),
    mostSummoned: whole(0, 77).default(4).describe("Nobody summons while this many summoned mobs are there."),
    creep: creepSchema.prefault({}).describe("What creep does."),
    objectives: catalogue(
      { name: "objectives", noun: "objective", idField: "id" },
      z.array(objectiveSchema).max(6),
    )
      .default([])
      .describe("The objectives that threats can set. One that is not listed is fought as a plain `hold`."),
    goals: catalogue({ name: "goals", noun: "goal", idField: "id" }, z.array(goalSchema).max(100))
      .default([])
      .describe("Optional goals."),
    goalShare: decimal(0, 1).default(1).describe("The share of battles that have an optional goal."),
    drawnMapShare: decimal(0, 1)
      .default(0.25)
      .describe("The share of battles fought on a drawn map, where one fits."),
    siegeGrowth: decimal(0, 10)
      .default(0.08)
      .describe(
        "The share that each wave gains over the first in a faction's own siege, and over the last once any siege goes on.",
      ),
    camp: campSchema.describe("What loot buys between the waves of a siege."),
  })
  .describe("The numbers of battle, and which waves a threat sends.");

export type BattleSettings = z.infer<typeof battleFileSchema>;
