import { expect } from "vitest";
import { type Squad, squadStats } from "../../src/army/squad.ts";
import { encounterBot } from "../../src/bots/campaign/encounter-bot.ts";
import {
  type CampaignAction,
  type CampaignEvent,
  type CampaignState,
  campaignRules,
} from "../../src/campaign/rules.ts";
import { type CampaignOptions, type CampaignSetup, campaignSetup } from "../../src/campaign/setup.ts";
import { createRandom, type Random } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import { parseWorld } from "../../src/overworld/notation.ts";
import type { EntityId } from "../../src/overworld/store.ts";
import { setSquads, squadsOf } from "../../src/overworld/world.ts";
import { type Change, commander, landsWith, ofType, quietened } from "../overworld/lands.ts";
import { basePack } from "../support/packs.ts";

/** One wave a fight, with time to spare: these tests are about what comes before and after a battle. */
const battle = {
  ...basePack.battle,
  settings: {
    ...basePack.battle.settings,
    factions: basePack.battle.settings.factions.map(({ id, description, bossWave }) => ({
      id,
      description,
      bossWave,
    })),
    objectives: [],
    goals: [],
    intensities: [{ waves: ["wave_2"], leastModifier: 0 }],
    roundsPerWave: 12,
    untouchedBonus: 0.5,
  },
};

/** The tests' own overworld, with the base pack's mobs and spreaders. */
function setupWith(change?: Change, options?: Partial<CampaignOptions>): CampaignSetup {
  const { army, rules, ...overworld } = landsWith(change);
  return campaignSetup({ ...basePack, army, campaign: rules, overworld, battle }, options);
}

export function campaignFrom(
  drawing: string,
  change?: Change,
  options?: Partial<CampaignOptions>,
): CampaignState {
  const setup = setupWith(change, options);
  return { setup, world: quietened(parseWorld(drawing, setup.world)) };
}

export function play(state: CampaignState, ...actions: CampaignAction[]): CampaignEvent[] {
  const events: CampaignEvent[] = [];
  for (const action of actions)
    expect(campaignRules.play(state, action, (event) => events.push(event))).toBeUndefined();
  return events;
}

export function engage(state: CampaignState): CampaignEvent[] {
  return play(state, { type: "engage", commander: commander(state.world).id });
}

export function changeSquads(
  { world }: CampaignState,
  holder: EntityId,
  change: (squad: Squad) => Partial<Squad>,
): void {
  setSquads(
    world,
    holder,
    squadsOf(world, holder).map((squad) => ({ ...squad, ...change(squad) })),
  );
}

/** Makes squads that win any battle. */
export function giants(state: CampaignState, holder = commander(state.world).id): void {
  const units = ["giant"];
  changeSquads(state, holder, ({ experience }) => ({
    units,
    health: squadStats(state.world.setup.army, { units, experience }).maxHealth,
  }));
}

function finish(state: CampaignState, next: () => CampaignAction) {
  const open = required(state.encounter, "encounter");
  const events: CampaignEvent[] = [];
  while (state.encounter === open) events.push(...play(state, next()));
  return { events, result: required(ofType(events, "encounter_ended")[0], "result") };
}

export function autoResolve(state: CampaignState) {
  const random = createRandom(1, "bot");
  return finish(state, () => encounterBot(state, random));
}

/** Loses the open battle by doing nothing. */
export function standIdle(state: CampaignState) {
  return finish(state, () => ({ type: "battle", action: { type: "end_round" } }));
}

export function battleOf({ encounter }: CampaignState) {
  return required(encounter?.kind === "battle" ? encounter.state : undefined, "battle");
}

export function purgeOf({ encounter }: CampaignState) {
  return required(encounter?.kind === "purge" ? encounter.state : undefined, "purge");
}

/** Strikes down the first squad of the open battle. */
export function downFirstSquad(state: CampaignState): void {
  required(battleOf(state).squads[0], "squad").health = 0;
}

/** Ends the turn, and fights any defences that it brings. */
export function idleTurn(state: CampaignState, random: Random): void {
  campaignRules.play(state, { type: "end_turn" });
  while (state.encounter) campaignRules.play(state, encounterBot(state, random));
}
