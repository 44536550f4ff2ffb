import type { Boon } from "../army/boon.ts";
import type { Squad } from "../army/squad.ts";
import { encounterSetup } from "../battle/encounter.ts";
import { battleRules } from "../battle/rules.ts";
import type { BattleSetup } from "../battle/setup.ts";
import { drawSeed } from "../core/random.ts";
import type { Emit } from "../core/rules.ts";
import { boonsOf } from "../overworld/boons.ts";
import type { Commander } from "../overworld/components.ts";
import { named } from "../overworld/events.ts";
import { settingOf } from "../overworld/figures.ts";
import { get, put } from "../overworld/store.ts";
import { arrivedRaid, defendersOf } from "../overworld/systems/raids.ts";
import { squadsOf, type World } from "../overworld/world.ts";
import { type Briefing, briefAttack, briefDefence, type CampaignMap } from "./briefing.ts";
import type { CampaignContent } from "./content.ts";
import type { CampaignEvent } from "./events.ts";
import { planPurge, startPurge } from "./purge/open.ts";
import type { CampaignState, Matchup } from "./state.ts";

/** Both sides of a matchup, as they stand now. */
export interface Sides {
  readonly briefing: Briefing;
  readonly commander: Commander | undefined;
  readonly squads: readonly Squad[];
  readonly boons: readonly Boon[];
  /** The commander's. */
  readonly maxMana: number | undefined;
}

function powersOf(world: World, commander: Commander | undefined) {
  return {
    boons: boonsOf(world, commander),
    maxMana: commander && settingOf(world, commander.id, "maxMana"),
  };
}

export function sidesOf(state: CampaignMap, matchup: Matchup): Sides {
  const { world } = state;
  if ("raid" in matchup) {
    const raid = get(world.raids, matchup.raid);
    const defenders = defendersOf(world, get(world.nodes, raid.target));
    return { briefing: briefDefence(state, raid), ...defenders, ...powersOf(world, defenders.commander) };
  }
  const commander = get(world.commanders, matchup.commander);
  return {
    briefing: briefAttack(state, get(world.nodes, matchup.node)),
    commander,
    ...powersOf(world, commander),
    squads: squadsOf(world, matchup.commander),
  };
}

export function battleSetupOf(
  content: CampaignContent,
  { briefing, commander, squads, boons, maxMana }: Sides,
): BattleSetup {
  const setup = encounterSetup(content.army, content.battle, {
    ...briefing,
    squads: [...squads],
    boons: [...boons],
    mana: commander?.mana ?? 0,
    spells: [...(commander?.spells ?? [])],
  });
  return { ...setup, maxMana };
}

/** Starts the encounter, wherever the commander stands. The player's side must have a squad. */
export function openEncounter(state: CampaignState, matchup: Matchup, emit?: Emit<CampaignEvent>): void {
  const { content } = state.setup;
  const { random } = state.world;
  const sides = sidesOf(state, matchup);
  const { briefing, commander } = sides;
  const meeting = { matchup, briefing, commander: commander?.id };
  if (commander) commander.hasFought = true;
  for (const { id } of sides.squads) put(state.world.fatigue, { id });
  if (briefing.kind === "battle") {
    const battle = battleRules.start(battleSetupOf(content, sides), drawSeed(random));
    state.encounter = { ...meeting, kind: "battle", state: battle };
  } else {
    state.encounter = { ...meeting, kind: "purge", ...startPurge(content, planPurge(state, sides), random) };
  }
  emit?.({ type: "encounter_started", briefing, ...(commander && { commander: named(commander) }) });
}

/** Opens the defence against the raid that waits at the gates, if one does. */
export function openDefence(state: CampaignState, emit?: Emit<CampaignEvent>): void {
  const raid = state.world.outcome ? undefined : arrivedRaid(state.world);
  if (raid) openEncounter(state, { raid: raid.id }, emit);
}
