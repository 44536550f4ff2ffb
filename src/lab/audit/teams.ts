import { compareText } from "../../core/order.ts";
import { type Interval, ratio, wilson } from "../statistics.ts";
import type { AuditRun } from "./play.ts";
import type { Estimate } from "./regression.ts";

type Game = NonNullable<AuditRun["team"]>;

/** The campaigns that the same commanders started. Its worth is its win rate less that of all campaigns. */
export interface Team extends Estimate {
  readonly ids: readonly string[];
  readonly campaigns: number;
  readonly winRate: number;
}

const winsOf = (games: readonly Game[]) => games.filter(({ won }) => won).length;

/** Those of `all` that started with every one of `ids`. */
export function teamOf(all: readonly Game[], ids: readonly string[]): Team {
  const games = all.filter((game) => ids.every((id) => game.ids.includes(id)));
  const [mean, winRate] = [ratio(winsOf(all), all.length), ratio(winsOf(games), games.length)];
  const [low, high] = wilson(winsOf(games), games.length);
  const interval: Interval = [low - mean, high - mean];
  return { ids, campaigns: games.length, winRate, worth: games.length > 0 ? winRate - mean : 0, interval };
}

/** Every team that was drawn, the strongest first. */
export function teamsOf(all: readonly Game[]): Team[] {
  const sorted = all.map(({ ids }) => ids.toSorted(compareText));
  return [...new Map(sorted.map((ids) => [JSON.stringify(ids), ids])).values()]
    .map((ids) => teamOf(all, ids))
    .sort((first, second) => second.worth - first.worth || compareText(`${first.ids}`, `${second.ids}`));
}
