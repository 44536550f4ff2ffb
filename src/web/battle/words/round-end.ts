import { tileOf } from "../../../battle/board.ts";
import { destinationOf } from "../../../battle/changes.ts";
import { type Fighter, isMob } from "../../../battle/fighter.ts";
import type { Forecast } from "../../../battle/forecast.ts";
import { type GoalProgress, goalProgress } from "../../../battle/goals.ts";
import { objectiveOf } from "../../../battle/objectives/rule.ts";
import type { OrderPreview } from "../../../battle/order-preview.ts";
import { type BattleState, fighterAt, fightersOf } from "../../../battle/state.ts";
import { describeSources, describeUpsets } from "./fighters.ts";
import { captiveOutlook, describeOutcome, goalStanding, wagonOutlook } from "./objectives.ts";
import { tileName } from "./tile-name.ts";

// How an order changes what the end of the round will bring.

export interface Remark {
  readonly text: string;
  readonly tone: "good" | "bad" | "plain";
}

function harmToCome(coming: Forecast, forecast: Forecast, fighter: Fighter): Remark[] {
  const { amount: was = 0, fatal: fell = false } = coming.losses.get(fighter.id) ?? {};
  const loss = forecast.losses.get(fighter.id);
  const { amount = 0, fatal: falls = false } = loss ?? {};
  if (amount === was && falls === fell) return [];
  const { name } = fighter.profile;
  const instead = was && was !== amount ? `, not ${was}` : "";
  const blow = `${name} will take ${amount}${describeSources(loss)}${instead}${falls ? ", and fall" : ""}`;
  // One who falls to the first blow takes less in all, and is none the better for it.
  const suffers = falls || amount > was;
  const tone = suffers === isMob(fighter) ? "good" : "bad";
  return [{ text: amount || falls ? blow : `Spares ${name} ${was} damage`, tone }];
}

function upsetsToCome(coming: Forecast, forecast: Forecast, fighter: Fighter): Remark[] {
  const known = describeUpsets(coming, fighter);
  const fresh = describeUpsets(forecast, fighter).filter((upset) => !known.includes(upset));
  return fresh.length > 0
    ? [{ text: `${fighter.profile.name} will ${fresh.join(", ")}`, tone: "plain" }]
    : [];
}

function captivesToCome(state: BattleState, coming: Forecast, { after, forecast }: OrderPreview): Remark[] {
  return after.captives.flatMap((index): Remark[] => {
    const tile = tileOf(after.board, index);
    const { freed, text } = captiveOutlook(after, forecast, tile);
    const arrives = fighterAt(after, tile)?.id !== fighterAt(state, tile)?.id;
    if (!arrives && text === captiveOutlook(state, coming, tile).text) return [];
    const spared = coming.changes.lost.includes(tile.point) && !forecast.changes.lost.includes(tile.point);
    const whose = `The captive at ${tileName(tile.point)}`;
    if (spared && !freed) return [{ text: `${whose} is safe for this round`, tone: "good" }];
    return [{ text: `${whose} ${text}`, tone: freed ? "good" : "bad" }];
  });
}

function wagonToCome(state: BattleState, coming: Forecast, { after, forecast }: OrderPreview): Remark[] {
  const stopOf = ({ changes }: Forecast) => destinationOf(changes.shifts, state.banner.id);
  if (objectiveOf(state.setup).id !== "escort" || stopOf(coming) === stopOf(forecast)) return [];
  const { rolls, text } = wagonOutlook(after, forecast);
  return [{ text, tone: rolls ? "good" : "bad" }];
}

function goalRemark(progress: GoalProgress, when: string, over: boolean): Remark {
  const text = `${progress.goal.name}: ${goalStanding(progress, over).toLowerCase()}${when}`;
  return { text, tone: progress.missed ? "bad" : progress.goal.atMost && !over ? "plain" : "good" };
}

/** What the order does for the optional goal, at once or by the end of the round. */
export function goalToCome(
  state: BattleState,
  coming: Forecast,
  { after, forecast }: OrderPreview,
): Remark[] {
  const [before, now, then] = [goalProgress(state), goalProgress(after), forecast.goal];
  if (!before || !now || before.missed || (before.reached && !before.goal.atMost)) return [];
  if (now.deeds !== before.deeds || after.outcome) return [goalRemark(now, "", after.outcome !== undefined)];
  const changes = then && !forecast.outcome && then.deeds !== coming.goal?.deeds;
  return changes ? [goalRemark(then, " as the round ends", false)] : [];
}

function outcomeToCome(coming: Forecast, { outcome }: Forecast): Remark[] {
  if (outcome?.won === coming.outcome?.won) return [];
  if (!outcome)
    return coming.outcome?.won
      ? [{ text: "Ending the round will no longer win", tone: "bad" }]
      : [{ text: "Ending the round will no longer lose", tone: "good" }];
  return outcome.won
    ? [{ text: "Ending the round will win", tone: "good" }]
    : [{ text: `Ending the round will lose. ${describeOutcome(outcome.reason)}`, tone: "bad" }];
}

export function changesToCome(state: BattleState, coming: Forecast, preview: OrderPreview): Remark[] {
  const { after, forecast, losses } = preview;
  if (after.outcome) return [];
  // The fallen are spared nothing, even if they get up in the camp that follows.
  const standing = fightersOf(after).filter(({ id }) => !losses.get(id)?.fatal);
  return [
    ...standing.flatMap((fighter) => [
      ...harmToCome(coming, forecast, fighter),
      ...upsetsToCome(coming, forecast, fighter),
    ]),
    ...captivesToCome(state, coming, preview),
    ...wagonToCome(state, coming, preview),
    ...outcomeToCome(coming, forecast),
  ];
}
