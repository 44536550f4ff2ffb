import { NO_RESOURCES, plus, type Resources, resourcesOf } from "../army/resources.ts";
import { type Army, type Squad, squadStats } from "../army/squad.ts";
import { battleResult } from "../battle/result.ts";
import type { Point } from "../core/grid.ts";
import { required } from "../core/required.ts";
import type { Emit, Outcome } from "../core/rules.ts";
import { named } from "../overworld/events.ts";
import { updateSight } from "../overworld/fog/watch.ts";
import { settleQuests } from "../overworld/quests/settle.ts";
import { get } from "../overworld/store.ts";
import { collapse, conquer } from "../overworld/systems/conquest.ts";
import { raiseIntensity } from "../overworld/systems/growth.ts";
import { capturePlace, landRaids, repelRaid } from "../overworld/systems/raids.ts";
import { withExperience } from "../overworld/systems/upkeep.ts";
import { checkVictory } from "../overworld/systems/victory.ts";
import { setSquads, squadsOf, type World } from "../overworld/world.ts";
import { afterWin } from "./army/after-win.ts";
import type { CampaignEvent, SquadReport } from "./events.ts";
import { type Sides, sidesOf } from "./open-encounter.ts";
import { purgeEnding } from "./purge/close.ts";
import { addToWash } from "./purge/wash.ts";
import { serializeEncounterState } from "./snapshot.ts";
import type { CampaignState, Matchup } from "./state.ts";

/** What a battle and a purge have in common at their end. */
export interface Ending {
  readonly won: boolean;
  readonly retreated: boolean;
  readonly squads: readonly Squad[];
  readonly mana: number;
  readonly loot: Resources;
  readonly payFactor: number;
  /** The blight that goes besides the threat's own. */
  readonly washed?: readonly Point[];
}

/** A downed squad comes back at 1 health, unless the fight was lost. */
function recovered(army: Army, before: Squad, fought: Squad, ending: Ending, reward: number): Squad {
  if (ending.retreated) {
    // Its kills are forfeit, or a threat that a retreat leaves unchanged could be trained on for ever.
    const squad = withExperience(army, fought, before.experience - fought.experience);
    return { ...squad, health: Math.max(1, squad.health) };
  }
  if (!ending.won) return fought;
  const squad = withExperience(army, fought, reward);
  return fought.health > 0 ? squad : { ...squad, health: 1 };
}

/** A squad as it went into the encounter, came out of it, and is left. */
interface Fate {
  readonly before: Squad;
  readonly fought: Squad;
  readonly after: Squad;
}

/** The garrison of a place that falls is lost whole, with the squads that had no room in the battle. */
function fatesOf(world: World, { briefing, squads }: Sides, ending: Ending): Fate[] {
  const captives = briefing.defence && !ending.won ? squadsOf(world, briefing.node.id) : [];
  const bystanders = captives.filter((captive) => !squads.includes(captive));
  return [...squads, ...bystanders].map((before) => {
    const fought = ending.squads.find(({ id }) => id === before.id) ?? before;
    const after = captives.includes(before)
      ? { ...fought, health: 0 }
      : recovered(world.setup.army, before, fought, ending, briefing.experience);
    return { before, fought, after };
  });
}

function reportOn(army: Army, { before, fought, after }: Fate): SquadReport {
  const { level, maxHealth } = squadStats(army, after);
  return {
    ...named(after),
    healthBefore: before.health,
    health: after.health,
    maxHealth,
    healthLost: Math.max(0, before.health - fought.health),
    downed: fought.health === 0,
    lost: after.health === 0,
    experienceGained: after.experience - before.experience,
    level,
    levelsGained: level - squadStats(army, before).level,
  };
}

/** Puts each squad back with whoever sent it. */
function returnSquads(world: World, { briefing, commander }: Sides, returning: readonly Squad[]): void {
  for (const holder of [briefing.node.id, ...(commander ? [commander.id] : [])]) {
    const squads = squadsOf(world, holder).map(
      (squad) => returning.find(({ id }) => id === squad.id) ?? squad,
    );
    setSquads(
      world,
      holder,
      squads.filter(({ health }) => health > 0),
    );
  }
}

function changeMap(
  world: World,
  matchup: Matchup,
  { won, retreated }: Ending,
  emit?: Emit<CampaignEvent>,
): void {
  if ("raid" in matchup) {
    const raid = get(world.raids, matchup.raid);
    if (won) repelRaid(world, raid, emit);
    else capturePlace(world, raid, true, emit);
    if (won && raid.boss)
      collapse(world, get(world.factions, raid.faction), get(world.nodes, raid.target).position, emit);
    return;
  }
  const node = get(world.nodes, matchup.node);
  if (won) conquer(world, node, emit);
  else if (!retreated && node.category === "threat") raiseIntensity(world, node, emit);
}

/** Carries the end of the open encounter back to the world, and lands the raids that waited behind it. */
export function closeEncounter(state: CampaignState, outcome: Outcome, emit?: Emit<CampaignEvent>): void {
  const { world } = state;
  const encounter = required(state.encounter, "open encounter");
  const sides = sidesOf(state, encounter.matchup);
  const { briefing, commander } = sides;
  const ending: Ending =
    encounter.kind === "battle" ? battleResult(encounter.state) : purgeEnding(state, encounter.state, sides);
  const { won, retreated, payFactor, washed = [] } = ending;

  const earned = won ? plus(briefing.rewards, ending.loot) : NO_RESOURCES;
  const rewards = resourcesOf((resource) => Math.round(earned[resource] * payFactor));
  const fates = fatesOf(world, sides, ending);
  emit?.({ type: "encounter_closed", state: serializeEncounterState(encounter) });
  state.encounter = undefined;
  world.stock = plus(world.stock, rewards);
  returnSquads(
    world,
    sides,
    fates.map(({ after }) => after),
  );
  if (commander) {
    commander.mana = ending.mana;
    if (retreated) commander.movesLeft = 0;
  }
  emit?.({
    type: "encounter_ended",
    briefing,
    ...(commander && { commander: named(commander) }),
    won,
    retreated,
    reason: outcome.reason,
    rewards,
    payFactor,
    ...(washed.length > 0 && { washed: washed.length }),
    squads: fates.map((fate) => reportOn(world.setup.army, fate)),
  });

  addToWash(world, briefing.node.id, washed);
  changeMap(world, encounter.matchup, ending, emit);
  checkVictory(world, emit);
  if (world.outcome) return;
  if (won) afterWin(state, sides, emit);
  updateSight(world, emit);
  settleQuests(world, emit, won ? encounter.matchup : undefined);
  landRaids(world, emit);
  checkVictory(world, emit);
  if (!world.outcome) settleQuests(world, emit);
}
