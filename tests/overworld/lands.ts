import { expect } from "vitest";
import type { Army } from "../../src/army/squad.ts";
import { type CampaignFile, campaignFileSchema } from "../../src/campaign/campaign-file.ts";
import type { Point } from "../../src/core/grid.ts";
import { required } from "../../src/core/required.ts";
import type { Commander, Faction, WorldNode } from "../../src/overworld/components.ts";
import type { OverworldContent } from "../../src/overworld/content.ts";
import type { WorldEvent } from "../../src/overworld/events.ts";
import { blightFileSchema } from "../../src/overworld/files/blight.ts";
import { difficultyConfigFileSchema } from "../../src/overworld/files/difficulty-config.ts";
import { diplomacyFileSchema } from "../../src/overworld/files/diplomacy.ts";
import { encounterDataFileSchema } from "../../src/overworld/files/encounter-data.ts";
import { fogFileSchema } from "../../src/overworld/files/fog.ts";
import { nodeDefinitionsFileSchema } from "../../src/overworld/files/node-definitions.ts";
import { questsFileSchema } from "../../src/overworld/files/quests.ts";
import { scenesFileSchema } from "../../src/overworld/files/scenes.ts";
import { parseWorld } from "../../src/overworld/notation.ts";
import { checkOrder } from "../../src/overworld/orders/check-order.ts";
import type { Order } from "../../src/overworld/orders/order.ts";
import { type WorldOptions, type WorldSetup, worldSetup } from "../../src/overworld/setup.ts";
import { endTurn } from "../../src/overworld/systems/turn.ts";
import { nodeAt, type World } from "../../src/overworld/world.ts";

// Content with round numbers of its own, so that rebalancing the base pack breaks no rule test.
// Factions are quiet until a test says otherwise: they spawn nothing and keep their intent.

export interface Lands extends OverworldContent {
  readonly army: Army;
  readonly rules: CampaignFile;
}

const traits = {
  movement: 3,
  defense: 0,
  minRange: 1,
  maxRange: 3,
  shove: 0,
  piercing: false,
  splash: false,
};

const ARMY: Army = {
  roles: {
    melee: { ...traits, squadName: "Guards", plainUnit: "guard" },
    ranged: { ...traits, squadName: "Bows", plainUnit: "bow" },
    magic: { ...traits, squadName: "Seers", plainUnit: "seer" },
  },
  levels: { experience: [10, 25, 45, 70], health: 4, damage: 1 },
  units: [
    { id: "guard", name: "Guard", role: "melee", health: 10, damage: 2, price: 100 },
    { id: "bow", name: "Bow", role: "ranged", health: 10, damage: 2, price: 100 },
    { id: "seer", name: "Seer", role: "magic", health: 10, damage: 2, price: 100 },
    { id: "giant", name: "Giant", role: "melee", health: 1000, damage: 100, price: 400 },
  ],
  maxMana: 30,
  spells: [
    {
      id: "zap",
      name: "Zap",
      mana: 5,
      price: 0,
      target: "mob",
      area: "single",
      damage: 6,
      shove: 0,
      ward: false,
    },
    {
      id: "blast",
      name: "Blast",
      mana: 15,
      price: 200,
      target: "tile",
      area: "plus",
      damage: 8,
      shove: 0,
      ward: false,
    },
  ],
};

function threat(id: string, factionId: string, canSpawnChildren: boolean) {
  const overworld = { baseGrowthRate: 0.1, baseRadius: 1, canSpawnChildren };
  return { id, displayName: id, category: "threat", factionId, overworld, cost: { wood: 10 } };
}

function place(id: string, category: string, baseRadius: number) {
  return { id, displayName: id, category, overworld: { baseRadius }, cost: { wood: 10, stone: 5 } };
}

const size = {
  factionCount: 3,
  preferredFactions: [],
  outposts: [],
  doomScale: 1,
  escalationTurns: 0,
  raidReach: 5,
  raidReachPerStrength: 1,
};

const LANDS: Lands = {
  blight: blightFileSchema.parse({}),
  fog: fogFileSchema.parse({}),
  quests: questsFileSchema.parse({}),
  scenes: scenesFileSchema.parse({}),
  diplomacy: diplomacyFileSchema.parse({}),
  mutations: [],
  traits: [],
  relics: [],
  commanders: [],
  army: ARMY,
  nodes: nodeDefinitionsFileSchema.parse({
    nodes: [
      threat("warren", "Gremlins", false),
      threat("barrow", "Necromancers", true),
      threat("blight", "Cultists", true),
      place("town", "settlement", 0),
      place("guild", "settlement", 0),
      place("shrine", "settlement", 0),
      place("watchtower", "fortress", 2),
    ],
    defaultNode: { displayName: "Ruin", color: { r: 1, g: 2, b: 3 }, overworld: { baseRadius: 1 } },
  }),
  encounters: encounterDataFileSchema.parse({
    factions: {
      Cultists: { strategy: "Plain" },
      Gremlins: { strategy: "Plain" },
      Necromancers: { strategy: "Plain" },
    },
    encounterDefinitions: ["Cultists", "Gremlins", "Necromancers"].flatMap((factionId) =>
      ["common", "elite", "boss"].map((tag) => {
        const id = `${tag} ${factionId}`;
        return { id, encounterTypeName: id, factionId, tags: [tag], squadPreferences: ["melee"] };
      }),
    ),
  }),
  config: {
    threatGrowth: { containmentSlowdown: 0.5, maxThreatIntensity: 5, childNodeSpawnThreshold: 3 },
    factionAI: { defaultIntentTickDuration: 1000, maxTerritorySize: 30 },
    strengthThresholds: { weak: 3, strong: 7, critical: 2 },
    victoryConditions: { highIntensityThreshold: 4, maxHighIntensityThreats: 10, maxThreatInfluence: 100 },
    factionScoringControl: { idleScoreThreshold: 2, raidBaseIntensity: 1, raidIntensityScale: 0.2 },
    spawnProbabilities: { expansionThreatSpawnChance: 0, fortifyThreatSpawnChance: 0 },
    mapDimensions: { defaultMapWidth: 100, defaultMapHeight: 80 },
    factionScoring: {
      expansion: { strongBonus: 5, smallTerritoryBonus: 3, maxTerritoryPenalty: -10 },
      fortification: { weakBonus: 6, baseValue: 2 },
      raiding: { strongBonus: 9, veryStrongOffset: 3 },
      retreat: { criticalWeakBonus: 9, smallTerritoryPenalty: -5, minTerritorySize: 1 },
    },
    playerNodes: { maxPlacementRange: 3, maxNodes: 3 },
    strategyBonuses: {
      Plain: { expansionBonus: 0, fortificationBonus: 0, raidingBonus: 0, retreatPenalty: 0 },
    },
  },
  influence: {
    defaultPlayerNodeRadius: 3,
    synergy: { growthBonus: 0.25 },
    competition: { growthPenalty: 0.2 },
    suppression: { growthPenalty: 0.4, nodeTypeMultipliers: { town: 0.5 } },
  },
  difficulty: difficultyConfigFileSchema.parse({
    difficulties: [
      { name: "Fair" },
      { name: "Cruel", overworldPressure: 2, combatIntensity: 1.4, encounterSizeOffset: 1 },
    ],
    defaultDifficulty: "Fair",
  }),
  rules: campaignFileSchema.parse({
    sizes: { short: { ...size, width: 56, height: 44 }, standard: size },
    start: {
      homeType: "town",
      resources: { gold: 1000, wood: 100, stone: 100 },
      commanders: 2,
      squads: ["melee", "ranged", "magic"],
      spells: ["zap"],
      garrison: ["melee"],
    },
    commanders: {
      movement: 8,
      maxCommanders: 2,
      recruitPrice: 500,
      recruitSquads: ["melee"],
      musterShare: 0.5,
      fieldHealing: 0.1,
      fieldMana: 1,
    },
    factions: {
      startStrength: { lowest: 6, highest: 10 },
      newThreatIntensity: { lowest: 1, highest: 3 },
      stockpile: { wood: 1000 },
      stockpileGrowth: {},
      advanceChance: 0,
      garrisonChance: 0,
      strengthPerThreat: 1,
    },
    raids: { warningTurns: 2, strengthToLaunch: 3, strengthWhenRepelled: 3, strengthFromCapture: 0 },
    settlementIncome: { gold: 10, wood: 1 },
    threats: [{ nodeType: "blight", spreads: true, purged: true, battleMap: "cavern" }],
    places: [
      { nodeType: "town", site: "town", healing: 0.5, income: { gold: 50, stone: 2 }, claimPrice: 300 },
      { nodeType: "guild", site: "guild_hall", hires: true },
      { nodeType: "shrine", site: "temple", mana: 10, teaches: true },
      { nodeType: "watchtower", site: "watchtower", namePattern: "{name} Watch" },
    ],
    names: { commanders: ["Ada", "Bran"], places: ["Ash", "Birch"] },
    eliteIntensity: 4,
    rewards: {
      gold: 100,
      goldPerIntensity: 50,
      bonusPerIntensity: 0.1,
      materialsPerIntensity: { iron: 2 },
      experiencePerIntensity: 2,
      garrisonSpoils: 0.1,
      defenceShare: 0.5,
    },
    purge: {
      experiencePerIntensity: 5,
      boosterMana: { hammer: 8, bomb: 16, shuffle: 4 },
      recipes: [
        { spreaders: 1, moves: 30, grace: 9 },
        { spreaders: 8, moves: 1, width: 9 },
      ],
    },
  }),
};

export type Change = (lands: Lands) => void;

export function landsWith(change?: Change): Lands {
  const lands = structuredClone(LANDS);
  change?.(lands);
  return lands;
}

export function setupWith(change?: Change, options: Partial<WorldOptions> = {}): WorldSetup {
  const lands = landsWith(change);
  return worldSetup(lands.army, lands, lands.rules, {
    size: "short",
    victory: { kind: "conquest" },
    ...options,
  });
}

/** Leaves every faction idle, at strength 10. */
export function quietened(world: World): World {
  for (const faction of world.factions) Object.assign(faction, { intent: "idle", strength: 10 });
  return world;
}

export function worldFrom(drawing: string, change?: Change, options?: Partial<WorldOptions>): World {
  return quietened(parseWorld(drawing, setupWith(change, options)));
}

export function endTurns(world: World, count = 1): WorldEvent[] {
  const events: WorldEvent[] = [];
  for (let turn = 0; turn < count; turn++) endTurn(world, (event) => events.push(event));
  return events;
}

/** Carries out an order, or gives the reason why it is refused. */
export function attempt(world: World, order: Order): string | undefined {
  const plan = checkOrder(world, order);
  if (typeof plan !== "function") return plan.reason;
  plan();
  return undefined;
}

export function give(world: World, order: Order): void {
  expect(attempt(world, order)).toBeUndefined();
}

export function node(world: World, at: Point): WorldNode {
  return required(nodeAt(world, at), `node at ${at}`);
}

export function commander(world: World, index = 0): Commander {
  return required(world.commanders[index], "commander");
}

export function faction(world: World, name = "Gremlins"): Faction {
  return required(
    world.factions.find((candidate) => candidate.name === name),
    name,
  );
}

export function ofType<Event extends { type: string }, Type extends Event["type"]>(
  events: readonly Event[],
  type: Type,
) {
  return events.filter((event): event is Event & { type: Type } => event.type === type);
}
