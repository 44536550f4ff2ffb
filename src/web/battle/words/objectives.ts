import { formatResources } from "../../../army/resources.ts";
import type { Tile } from "../../../battle/board.ts";
import { destinationOf } from "../../../battle/changes.ts";
import type { Goal } from "../../../battle/files/objectives.ts";
import type { Forecast } from "../../../battle/forecast.ts";
import type { GoalProgress } from "../../../battle/goals.ts";
import { ESCORT_RANGE, isEscorted } from "../../../battle/objectives/escort.ts";
import { objectiveOf, type Progress } from "../../../battle/objectives/rule.ts";
import { type BattleState, fighterAt } from "../../../battle/state.ts";
import { capitalised, counted } from "../../../core/words.ts";
import { tileName } from "./tile-name.ts";

const OUTCOMES: ReadonlyMap<string, string> = new Map([
  ["all waves cleared", "Every wave is beaten."],
  ["nests destroyed", "The last nest is destroyed."],
  ["leader slain", "Their leader is dead, and the rest scatter."],
  ["captives freed", "The captives are free."],
  ["wagon arrived", "The wagon is through."],
  ["escaped", "The squads got away."],
  ["field cleared", "Nobody is left to stand in the way."],
  ["siege outlasted", "You outlasted the siege."],
  ["captives lost", "The creep took too many captives."],
  ["banner fell", "The banner fell."],
  ["keep fell", "The keep fell."],
  ["wagon fell", "The wagon was wrecked."],
  ["all squads down", "Every squad is down."],
  ["out of rounds", "The last round ran out."],
  ["retreated", "The squads retreated."],
]);

/** A sentence for the reason of any encounter's outcome. */
export function describeOutcome(reason: string): string {
  return OUTCOMES.get(reason) ?? `${capitalised(reason)}.`;
}

/** Its own line, or one for a plain `hold`. */
export function describeObjective({ setup, banner }: BattleState): string {
  const { description } = objectiveOf(setup);
  const plain = `Clear ${counted(setup.wavesToWin ?? setup.waves.length, "wave")} and hold the ${banner.profile.kind}.`;
  return (!setup.defence && description) || plain;
}

export const PROGRESS_NAMES: Record<Progress["unit"], string> = {
  waves: "Waves cleared",
  nests: "Nests destroyed",
  health: "Leader",
  captives: "Captives freed",
  steps: "Steps rolled",
  squads: "On the way out",
};

export function describeReward({ reward, experience }: Goal): string {
  const paid = Object.values(reward).some(Boolean) || experience === 0 ? [formatResources(reward)] : [];
  return [...paid, ...(experience > 0 ? [`${experience} experience`] : [])].join(", ");
}

/** A goal of doing without something is only kept so far, until the battle is won. */
export function goalStanding({ goal, deeds, reached, missed }: GoalProgress, over = false): string {
  if (missed) return "Missed";
  if (reached && (over || !goal.atMost)) return "Reached";
  return goal.count === 0 ? "Kept" : `${deeds}/${goal.count}`;
}

/** What the end of the round does for the wagon. */
export function wagonOutlook(state: BattleState, { changes, losses }: Forecast) {
  const stop = destinationOf(changes.shifts, state.banner.id);
  if (stop) return { rolls: true, text: `The wagon will roll to ${tileName(stop)}` };
  const stays = (why: string) => ({ rolls: false, text: `The wagon will not roll${why}` });
  if (state.round === 0) return stays(" until the battle begins");
  if (losses.get(state.banner.id)?.fatal) return stays(": it will be wrecked");
  if (!isEscorted(state)) return stays(`: no squad is within ${ESCORT_RANGE} tiles`);
  const thrown = state.squads.some(({ id }) => losses.get(id)?.fatal || destinationOf(changes.shifts, id));
  return stays(thrown ? ": its way is blocked, or its escort lost" : ": its way is blocked");
}

function whyNotFreed(state: BattleState, { changes, losses }: Forecast, tile: Tile): string {
  const squad = fighterAt(state, tile);
  if (squad?.profile.side !== "squad") return "no squad stands there";
  if (state.round === 0) return "the battle has not begun";
  if (losses.get(squad.id)?.fatal) return `${squad.profile.name} will fall first`;
  if (destinationOf(changes.shifts, squad.id)) return `${squad.profile.name} will be thrown off`;
  return "a mob is beside the cage";
}

/** What the end of the round does for the captive on a tile. */
export function captiveOutlook(state: BattleState, forecast: Forecast, tile: Tile) {
  if (forecast.changes.freed.includes(tile.point)) return { freed: true, text: "will be freed" };
  const fate = forecast.changes.lost.includes(tile.point) ? "will be lost to the creep" : "will not be freed";
  return { freed: false, text: `${fate}: ${whyNotFreed(state, forecast, tile)}` };
}
