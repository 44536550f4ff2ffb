import { NO_RESOURCES } from "../../army/resources.ts";
import { squadStats } from "../../army/squad.ts";
import type { CampaignAction, CampaignState } from "../../campaign/rules.ts";
import type { Point } from "../../core/grid.ts";
import { clamp, sumBy } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import type { Commander } from "../../overworld/components.ts";
import { settingOf } from "../../overworld/figures.ts";
import type { Choice } from "../../overworld/files/scenes.ts";
import { questTurnsLeft, templateOf } from "../../overworld/quests/queries.ts";
import type { Quest } from "../../overworld/quests/state.ts";
import { takingsOf } from "../../overworld/scenes/consequences.ts";
import { sceneWaiting, toldScene } from "../../overworld/scenes/queries.ts";
import { type EntityId, find, get } from "../../overworld/store.ts";
import { doomOf } from "../../overworld/systems/doom.ts";
import { keepsakeAt } from "../../overworld/wares.ts";
import { squadsOf } from "../../overworld/world.ts";
import type { Appraiser } from "./appraiser.ts";
import { gainOf } from "./choosing.ts";
import { dispositionWorth } from "./dealing.ts";
import { woundsOf } from "./odds.ts";
import { accepted } from "./shopping.ts";
import { resourcesWorth, tileWorth, WORTH_OF_GAIN } from "./worth.ts";

const WORTH = {
  ruin: 0.6,
  /** Of a place that joins, in gold. */
  place: 300,
  fullHealth: 2,
  fullMana: 0.6,
  fullMarch: 0.6,
  intensity: 0.25,
  revealed: 0.1,
};

/** Levels come in steps, so experience is valued at its share of this much more. */
const EXPERIENCE_AHEAD = 45;

/** What a quest or a ruin adds to going somewhere within `turns`. With a `target`, it takes a win there. */
export interface Prize {
  readonly position: Point;
  readonly target?: EntityId | undefined;
  readonly worth: number;
  readonly turns: number;
}

function questWorth(appraiser: Appraiser, { reward, place }: Quest): number {
  if (reward) return WORTH_OF_GAIN * gainOf(appraiser, reward);
  const node = find(appraiser.world.nodes, place ?? 0);
  const relic = node && keepsakeAt(appraiser.world, node);
  return (
    resourcesWorth({ ...NO_RESOURCES, gold: WORTH.place }) +
    (relic ? WORTH_OF_GAIN * appraiser.relic(relic) : 0)
  );
}

export function prizesOf(appraiser: Appraiser): Prize[] {
  const { world, taste } = appraiser;
  if (taste.never?.includes("quests")) return [];
  const quests = world.quests.flatMap((quest) => {
    const { kind } = templateOf(world, quest);
    if (kind === "hold") return [];
    const target = kind === "visit" ? undefined : quest.target?.id;
    return {
      position: quest.at,
      target,
      worth: questWorth(appraiser, quest),
      turns: questTurnsLeft(world, quest),
    };
  });
  const ruins = world.ruins.map(({ at }) => ({
    position: at,
    worth: WORTH.ruin,
    turns: Number.POSITIVE_INFINITY,
  }));
  return [...quests, ...ruins];
}

function armyWorth(appraiser: Appraiser, commander: Commander, choice: Choice): number {
  const { world } = appraiser;
  const { army } = world.setup;
  const squads = squadsOf(world, commander.id);
  const strength = (experience: number) =>
    sumBy(squads, (squad) => {
      const { maxHealth, damage } = squadStats(army, { ...squad, experience: squad.experience + experience });
      return maxHealth * damage;
    });
  const growth = choice.experience > 0 ? strength(EXPERIENCE_AHEAD) / Math.max(1, strength(0)) - 1 : 0;
  const maxMana = settingOf(world, commander.id, "maxMana");
  return (
    WORTH.fullHealth * Math.min(choice.health, woundsOf(army, squads)) +
    (WORTH.fullMana * clamp(choice.mana, -commander.mana, maxMana - commander.mana)) / Math.max(1, maxMana) +
    (WORTH.fullMarch * choice.steps) / settingOf(world, commander.id, "movement") +
    (WORTH_OF_GAIN * Math.max(0, growth) * choice.experience) / EXPERIENCE_AHEAD
  );
}

/** The best of the choices that the waiting scene allows. */
export function answerScene(state: CampaignState, appraiser: Appraiser): CampaignAction | undefined {
  const { world } = state;
  const open = sceneWaiting(world);
  if (!open || appraiser.taste.never?.includes("quests")) return undefined;
  const commander = get(world.commanders, open.commander);
  const answers = toldScene(world, open).choices.flatMap((choice, index) => {
    const action = accepted(state, { type: "answer_scene", choice: index });
    const gift = open.gifts[index];
    if (!action || (gift?.kind === "relic" && appraiser.shuns("relic", gift.id))) return [];
    const worth =
      resourcesWorth(takingsOf(choice)) +
      armyWorth(appraiser, commander, choice) +
      (gift ? WORTH_OF_GAIN * gainOf(appraiser, gift) : 0) +
      tileWorth(doomOf(world)) * choice.wash -
      WORTH.intensity * choice.intensity +
      WORTH.revealed * choice.reveal +
      dispositionWorth(world, open.faction, appraiser.taste) * choice.disposition;
    return { action, worth };
  });
  return bestBy(answers, ({ worth }) => worth)?.action;
}

export function explore(
  state: CampaignState,
  appraiser: Appraiser,
  { id }: Commander,
): CampaignAction | undefined {
  if (state.world.ruins.length === 0 || appraiser.taste.never?.includes("quests")) return undefined;
  return accepted(state, { type: "explore", commander: id });
}
