import type { Point } from "../../core/grid.ts";
import { sumBy } from "../../core/numbers.ts";
import type { Outcome } from "../../core/rules.ts";
import { capitalised, counted } from "../../core/words.ts";
import type { PuzzleAction } from "../../puzzle/actions.ts";
import type { Cell } from "../../puzzle/cell.ts";
import type { PartyChange, PuzzleEvent } from "../../puzzle/events.ts";
import type { Level } from "../../puzzle/level.ts";
import { LARGEST_SIDE } from "../../puzzle/level-file.ts";
import type { Power } from "../../puzzle/party/power.ts";
import { alliesOf, boostersLeft, isCharged, movesUntilBoosters } from "../../puzzle/party/queries.ts";
import { type Goal, goalsOf, movesLeft } from "../../puzzle/queries.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import { gemOf } from "./art/gems.ts";
import type { Look } from "./art/look.ts";
import { kindLook } from "./art/spreaders.ts";

export const HELD_BACK = "Your kill held back the spread.";

export function formatScore(score: number): string {
  return score.toLocaleString("en-GB");
}

export function verdictOf({ won, reason }: Outcome): string {
  return capitalised(reason) + (won ? "!" : "");
}

export function placeName([x, y]: Point): string {
  return `row ${y + 1}, column ${x + 1}`;
}

export function cellName(cell: Cell, look: Look): string {
  switch (cell.kind) {
    case "colour":
      return gemOf(cell.colour).name;
    case "arrow":
      return `${cell.arrow} arrow`;
    case "collectible":
      return `${cell.type} to collect`;
    case "obstacle":
      return `${cell.type} obstacle, ${counted(cell.hits, "hit")} left`;
    case "spreader": {
      const mood = cell.grace === 0 ? "ready" : `grace ${cell.grace}`;
      const mutation = cell.mutatesIn === undefined ? "" : `, mutates in ${counted(cell.mutatesIn, "move")}`;
      return `${kindLook(look, cell.type).name} spreader, ${mood}${mutation}`;
    }
    default:
      return cell.kind === "gap" ? "empty" : cell.kind;
  }
}

export function allowanceText(state: PuzzleState): string | undefined {
  const [left, wait] = [boostersLeft(state), movesUntilBoosters(state)];
  if (left === 0) return "No uses left.";
  if (wait > 0) return `Ready in ${counted(wait, "move")}.`;
  return left === undefined ? undefined : `${counted(left, "use")} left.`;
}

/** "Strikes 3 by 3". */
export function powerText({ effect, area, reach }: Power): string {
  const side = 2 * reach + 1;
  const line = (name: string) => (reach >= LARGEST_SIDE - 1 ? `a ${name}` : `${side} cells of a ${name}`);
  const where = {
    square: `${side} by ${side}`,
    diamond: `within ${counted(reach, "step")}`,
    row: line("row"),
    column: line("column"),
    cross: line("row and column"),
  }[area];
  return effect === "strike"
    ? `Strikes ${where}`
    : `Kills spreaders ${area === "diamond" ? "" : "in "}${where}`;
}

/** `kills` is known once the power points at a cell. */
export function aimingText(power: string, kills: number | undefined, chosen: boolean): string {
  if (kills === undefined) return `Choose where to aim ${power}. It costs no move.`;
  const outcome = `${power} destroys ${kills > 0 ? counted(kills, "spreader") : "no spreader"} here.`;
  return chosen ? `${outcome} Press again to use it.` : outcome;
}

export function hintText(hint: PuzzleAction, state: PuzzleState): string {
  if (hint.type === "power")
    return `Aim ${alliesOf(state)[hint.ally]?.power?.name} at ${placeName(hint.at)}.`;
  if (hint.type === "swap") return `Swap ${placeName(hint.from)} with ${placeName(hint.to)}.`;
  return "at" in hint ? `Fire the arrow at ${placeName(hint.at)}.` : "";
}

/** "Spreaders: 5", and how to get there. */
export function goalText(goal: Goal, level: Level): { name: string; count: string; how: string } {
  if (goal.kind === "spreaders")
    return { name: "Spreaders", count: String(goal.left), how: "Match beside each one" };
  const count = `${formatScore(Math.min(goal.reached, goal.target))} of ${formatScore(goal.target)}`;
  if (goal.kind === "score") return { name: "Points", count, how: "Chains score the most" };
  if (goal.kind === "obstacles") return { name: "Broken", count, how: "Match beside obstacles" };
  return { name: "Collected", count, how: `Drop each ${level.collectibleType} to the bottom` };
}

/** What an action did, for those who cannot see it. */
export function narrate(events: readonly PuzzleEvent[], after: PuzzleState): string {
  const waves = events.filter((event) => event.type === "wave");
  const hits = waves.flatMap((wave) => wave.hits);
  const inWaves = (list: "cleared" | "made") => sumBy(waves, (wave) => wave[list].length);
  const births = sumBy(events, (event) => (event.type === "spread" ? event.births.length : 0));
  const happened = (type: PuzzleEvent["type"]) => events.filter((event) => event.type === type).length;
  const tell = (count: number, thing: string, fate: string) =>
    count > 0 && `${counted(count, thing)} ${fate}.`;
  const changed = (type: PartyChange["type"], ally: number) =>
    events.some((event) => event.type === type && event.changes[ally] !== 0);
  const goals = goalsOf(after).map((goal) => goalText(goal, after.setup.level));
  return [
    tell(
      inWaves("cleared"),
      "gem",
      `cleared for ${formatScore(sumBy(waves, ({ points }) => points))} points`,
    ),
    tell(inWaves("made"), "arrow", "made"),
    tell(hits.filter(({ before }) => before.kind === "obstacle").length, "hit", "on obstacles"),
    tell(hits.filter(({ before }) => before.kind === "spreader").length, "spreader", "destroyed"),
    tell(happened("mutated"), "spreader", "mutated"),
    tell(births, "cell", "taken by spreaders"),
    ...alliesOf(after).flatMap((ally, index) => [
      changed("wounded", index) && `${ally.name}: ${ally.health} health left.`,
      changed("charged", index) && isCharged(ally) && `${ally.power?.name} is ready.`,
    ]),
    happened("held_back") > 0 && HELD_BACK,
    happened("bonus_summed") > 0 && "The rest of the bonus was played at once.",
    happened("shuffled") > 0 && "The gems were shuffled.",
    ...goals.map(({ name, count }) => `${name}: ${count}.`),
    after.outcome ? verdictOf(after.outcome) : `${counted(movesLeft(after), "move")} left.`,
  ]
    .filter(Boolean)
    .join(" ");
}
