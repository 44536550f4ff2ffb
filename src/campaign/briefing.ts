import { plus, type Resources, resourcesOf } from "../army/resources.ts";
import { levelAt, unitOf } from "../army/squad.ts";
import type { BattleContent } from "../battle/content.ts";
import type { EncounterTag, Opposition } from "../battle/encounter.ts";
import type { Goal } from "../battle/files/objectives.ts";
import { sumBy } from "../core/numbers.ts";
import { required } from "../core/required.ts";
import type { BattleGenerator } from "../maps/battle-map.ts";
import { type Biome, biomeAt } from "../maps/terrain.ts";
import type { Faction, Raid, WorldNode } from "../overworld/components.ts";
import { PLAYER } from "../overworld/components.ts";
import type { NodeCopy } from "../overworld/events.ts";
import { resourceFigures, wholeFigureOf } from "../overworld/figures.ts";
import { mutationsOf } from "../overworld/mutations.ts";
import { threatTypeOf } from "../overworld/setup.ts";
import { factionHolding } from "../overworld/sides.ts";
import { get } from "../overworld/store.ts";
import { intensityAtWalls } from "../overworld/systems/raids.ts";
import { isSeat, squadsOf, type World } from "../overworld/world.ts";
import { type BattleTerms, battleTerms } from "./battle-terms.ts";
import type { CampaignSetup } from "./setup.ts";

/** A campaign's state, without its open encounter. */
export interface CampaignMap {
  readonly setup: CampaignSetup;
  readonly world: World;
}

/** All that is known of an encounter before it starts. */
export type Briefing = Opposition &
  BattleTerms & {
    readonly kind: "battle" | "purge";
    /** "Gremlin Rabble". A purge takes its threat's name. */
    readonly name: string;
    /** Its entry in `encounterdata.json`, if it has one. */
    readonly encounterId?: string;
    /** Where it is fought. */
    readonly node: NodeCopy;
    readonly defence: boolean;
    /** What the faction's mutations and the ladder give all its mobs. */
    readonly mobAbilities: string[];
    readonly generator: BattleGenerator;
    readonly biome: Biome;
    /** What a win pays, before loot and the bonus for an untouched banner. */
    readonly rewards: Resources;
    /** What a win gives each squad, besides its kills. */
    readonly experience: number;
  };

function rewardsAt({ setup, world }: CampaignMap, intensity: number, share: number): Resources {
  const { rewards } = setup.content.campaign;
  const gold =
    (rewards.gold + rewards.goldPerIntensity * intensity) * (1 + rewards.bonusPerIntensity * intensity);
  const base = resourcesOf(
    (resource) =>
      share * ((resource === "gold" ? gold : 0) + rewards.materialsPerIntensity[resource] * intensity),
  );
  return resourceFigures(world, PLAYER, ["goldReward", "materialReward"], base);
}

function tagOf({ setup, world }: CampaignMap, node: WorldNode, intensity: number): EncounterTag {
  if (isSeat(world, node.id)) return "boss";
  return intensity >= setup.content.campaign.eliteIntensity ? "elite" : "common";
}

function briefBattle(state: CampaignMap, node: WorldNode, faction: Faction, raid?: Raid): Briefing {
  const { setup, world } = state;
  const { id, intensity } = raid ?? node;
  const { combatIntensity, encounterSizeOffset } = setup.world.difficulty;
  const tag = raid?.boss ? "boss" : tagOf(state, node, intensity);
  const fitting = setup.content.overworld.encounters.encounterDefinitions.filter(
    ({ factionId, tags }) => factionId === faction.name && tags.includes(tag),
  );
  // Chosen by id rather than drawn, so that what the player is shown is what they get.
  const definition = fitting[id % fitting.length];
  return {
    kind: "battle",
    name: definition?.encounterTypeName ?? (node.category === "threat" ? node.name : faction.name),
    ...(definition && { encounterId: definition.id }),
    node: { ...node },
    faction: faction.name,
    intensity,
    tag,
    squadPreferences: definition?.squadPreferences ?? [],
    mobAbilities: [...mutationsOf(world, faction.id), ...setup.world.hardships].flatMap(
      ({ abilities }) => abilities,
    ),
    garrisoned: !raid && squadsOf(world, node.id).length > 0,
    defence: raid !== undefined,
    ...battleTerms(state, node, { faction: faction.name, tag }, raid),
    generator: node.category === "threat" ? threatTypeOf(setup.world, node.type).battleMap : "tactical_biome",
    biome: biomeAt(world.map, node.position),
    combatIntensity,
    sizeOffset: encounterSizeOffset,
    rewards: rewardsAt(state, intensity, raid ? setup.content.campaign.rewards.defenceShare : 1),
    experience: wholeFigureOf(
      world,
      PLAYER,
      "experienceReward",
      setup.content.campaign.rewards.experiencePerIntensity * intensity,
    ),
  };
}

/** The encounter that a threat or a captured place would give now. */
export function briefAttack(state: CampaignMap, node: WorldNode): Briefing {
  const { setup, world } = state;
  const { army, campaign } = setup.content;
  const battle = briefBattle(state, node, required(factionHolding(world, node), "faction"));
  if (battle.garrisoned) {
    const worth = sumBy(
      squadsOf(world, node.id),
      ({ units, experience }) => levelAt(army, experience) * sumBy(units, (id) => unitOf(army, id).price),
    );
    return {
      ...battle,
      rewards: plus(battle.rewards, { gold: Math.round(worth * campaign.rewards.garrisonSpoils) }),
    };
  }
  if (node.category !== "threat" || battle.tag === "boss" || !threatTypeOf(setup.world, node.type).purged)
    return battle;
  const experience = wholeFigureOf(
    world,
    PLAYER,
    "experienceReward",
    campaign.purge.experiencePerIntensity * node.intensity,
  );
  return { ...battle, kind: "purge", name: node.name, experience };
}

/** The defence that an announced raid will force, against the garrison that is there or one of another size. */
export function briefDefence(
  state: CampaignMap,
  raid: Raid,
  garrison = squadsOf(state.world, raid.target).length,
): Briefing {
  const { world } = state;
  const fought = { ...raid, intensity: intensityAtWalls(world, raid, garrison) };
  return briefBattle(state, get(world.nodes, raid.target), get(world.factions, raid.faction), fought);
}

export function briefedGoal(battle: BattleContent, briefing: Briefing): Goal | undefined {
  return briefing.kind === "battle"
    ? battle.settings.goals.find(({ id }) => id === briefing.goal)
    : undefined;
}
