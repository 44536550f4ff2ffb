import { NO_RESOURCES, plus, type Resources, resourcesOf } from "../army/resources.ts";
import { type Army, type Squad, squadStats } from "../army/squad.ts";
import { battleResult } from "../battle/result.ts";
import { required } from "../core/required.ts";
import type { Emit, Outcome } from "../core/rules.ts";
import { named } from "../overworld/events.ts";
import { get } from "../overworld/store.ts";
import { conquer } from "../overworld/systems/conquest.ts";
import { raiseIntensity } from "../overworld/systems/growth.ts";
import { capturePlace, landRaids, repelRaid } from "../overworld/systems/raids.ts";
import { withExperience } from "../overworld/systems/upkeep.ts";
import { checkVictory } from "../overworld/systems/victory.ts";
import { setSquads, squadsOf, type World } from "../overworld/world.ts";
import { OUTCOMES } from "../puzzle/state.ts";
import type { CampaignEvent, SquadReport } from "./events.ts";
import { type Sides, sidesOf } from "./open-encounter.ts";
import type { CampaignState, Matchup, OpenEncounter } from "./state.ts";

/** What a battle and a purge have in common at their end. */
interface Ending {
  readonly won: boolean;
  readonly retreated: boolean;
  readonly squads: readonly Squad[];
  readonly mana: number;
  readonly loot: Resources;
  readonly payFactor: number;
}

function endingOf(encounter: OpenEncounter, { won, reason }: Outcome, { commander, squads }: Sides): Ending {
  if (encounter.kind === "battle") return battleResult(encounter.state);
  const retreated = reason === OUTCOMES.gaveUp.reason;
  return { won, retreated, squads, mana: commander?.mana ?? 0, loot: NO_RESOURCES, payFactor: 1 };
}

/** A downed squad comes back at 1 health, unless the fight was lost. */
function recovered(army: Army, fought: Squad, { won, retreated }: Ending, reward: number): Squad {
  const squad = withExperience(army, fought, won ? reward : 0);
  return fought.health > 0 ? squad : { ...squad, health: won || retreated ? 1 : 0 };
}

function reportOn(army: Army, before: Squad, fought: Squad, after: Squad): SquadReport {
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
    return;
  }
  const node = get(world.nodes, matchup.node);
  if (won) conquer(world, node, emit);
  else if (!retreated) raiseIntensity(world, node, emit);
}

/** Carries the end of the open encounter back to the world, and lands the raids that waited behind it. */
export function closeEncounter(state: CampaignState, outcome: Outcome, emit?: Emit<CampaignEvent>): void {
  const { world } = state;
  const { army } = world.setup;
  const encounter = required(state.encounter, "open encounter");
  const sides = sidesOf(state, encounter.matchup);
  const { briefing, commander } = sides;
  const ending = endingOf(encounter, outcome, sides);
  const { won, retreated, payFactor } = ending;

  const earned = won ? plus(briefing.rewards, ending.loot) : NO_RESOURCES;
  const rewards = resourcesOf((resource) => Math.round(earned[resource] * payFactor));
  const captives = briefing.defence && !won ? squadsOf(world, briefing.node.id) : [];
  const fates = ending.squads.map((fought, index) => ({
    before: required(sides.squads[index], "squad"),
    fought,
    after: captives.some(({ id }) => id === fought.id)
      ? { ...fought, health: 0 }
      : recovered(army, fought, ending, briefing.experience),
  }));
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
    squads: fates.map(({ before, fought, after }) => reportOn(army, before, fought, after)),
  });

  changeMap(world, encounter.matchup, ending, emit);
  checkVictory(world, emit);
  if (world.outcome) return;
  landRaids(world, emit);
  checkVictory(world, emit);
}
