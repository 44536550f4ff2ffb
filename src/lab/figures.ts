import { sumBy } from "../core/numbers.ts";
import { parseMobList } from "./mob-list.ts";
import { type Interval, median, ratio, wilson } from "./statistics.ts";
import { type Series, seriesOf, type Tally, tableOf } from "./tally.ts";

/** What is measured of every game that can be won. A median of no runs is `null`. */
export interface GameFigures {
  readonly runs: number;
  readonly wins: number;
  readonly winRate: number;
  readonly interval: Interval;
  /** All actions played in all runs. */
  readonly actions: number;
  /** Moves, rounds or turns. */
  readonly medianTurns: number | null;
  readonly medianWinTurns: number | null;
  /** Why runs were lost, the commonest reason first. `share` is of all runs. */
  readonly losses: readonly { readonly reason: string; readonly runs: number; readonly share: number }[];
  /** Run numbers, for replays. */
  readonly firstWin: number | null;
  readonly firstLoss: number | null;
}

/** A mean at each turn, over the `runs` that lasted that long. */
export type Timeline = readonly { readonly turn: number; readonly mean: number; readonly runs: number }[];

export interface PuzzleFigures extends GameFigures {
  /** The median of the moves left over in wins. */
  readonly movesToSpare: number | null;
  /** Empty for a level without spreaders. */
  readonly spreaders: Timeline;
  /** With `heatMap`: the share of runs in which a spreader stood on each cell, numbered row after row. */
  readonly heatMap?: readonly { readonly cell: number; readonly share: number }[];
}

export interface BattleFigures extends GameFigures {
  /** What each kind of mob dealt to the player's side, the most harmful first. */
  readonly damageByMob: readonly {
    readonly mob: string;
    readonly perRun: number;
    readonly perSpawn: number;
    readonly share: number;
  }[];
}

export interface CampaignFigures extends GameFigures {
  /** The share of campaigns in which some faction held each intent. */
  readonly intents: readonly { readonly intent: string; readonly share: number }[];
  readonly medianRaids: number | null;
  /** The turn on which the first raid lands, in campaigns that see one. */
  readonly medianFirstRaid: number | null;
  readonly medianEncounters: number | null;
  readonly medianWinEncounters: number | null;
  /** From 0 to 1, where the campaign is lost. */
  readonly doom: Timeline;
}

export interface SpawnFigures {
  readonly runs: number;
  /** The commonest first. */
  readonly lists: readonly {
    readonly mobs: readonly string[];
    readonly runs: number;
    readonly share: number;
  }[];
}

export interface Figures {
  readonly puzzle: PuzzleFigures;
  readonly battle: BattleFigures;
  readonly campaign: CampaignFigures;
  readonly spawns: SpawnFigures;
}

export type Kind = keyof Figures;

/** Doom is tallied in whole hundredths. */
const DOOM_STEPS = 100;

function medianOf(tally: Tally, name: Series): number | null {
  return median(seriesOf(tally, name));
}

function timeline(tally: Tally, name: Series, steps = 1): Timeline {
  const lengths = seriesOf(tally, "turns");
  return seriesOf(tally, name).map(([turn, total]) => {
    const runs = sumBy(lengths, ([length, times]) => (length >= turn ? times : 0));
    return { turn, mean: ratio(total, runs * steps), runs };
  });
}

/** Leaves out the turns that under a tenth of the runs reached, where a mean is mostly noise. */
export function withoutThinTail(timeline: Timeline): Timeline {
  return timeline.filter(({ runs }) => runs * 10 >= (timeline[0]?.runs ?? 0));
}

function gameFigures(tally: Tally): GameFigures {
  const { runs, wins, actions, firstWin, firstLoss } = tally;
  return {
    runs,
    wins,
    winRate: ratio(wins, runs),
    interval: wilson(wins, runs),
    actions,
    medianTurns: medianOf(tally, "turns"),
    medianWinTurns: medianOf(tally, "winTurns"),
    losses: tableOf(tally, "losses").map(([reason, lost]) => ({ reason, runs: lost, share: lost / runs })),
    firstWin,
    firstLoss,
  };
}

function puzzleFigures(tally: Tally): PuzzleFigures {
  const heatMap = seriesOf(tally, "spreadersByCell").map(([cell, runs]) => ({
    cell,
    share: runs / tally.runs,
  }));
  return {
    ...gameFigures(tally),
    movesToSpare: medianOf(tally, "movesToSpare"),
    spreaders: timeline(tally, "spreadersByMove"),
    ...(heatMap.length > 0 && { heatMap }),
  };
}

function battleFigures(tally: Tally): BattleFigures {
  const damages = tableOf(tally, "damageByMob");
  const total = sumBy(damages, ([, damage]) => damage);
  return {
    ...gameFigures(tally),
    damageByMob: damages.map(([mob, damage]) => ({
      mob,
      perRun: damage / tally.runs,
      perSpawn: ratio(damage, tally.tables.spawnsByMob?.get(mob) ?? 0),
      share: ratio(damage, total),
    })),
  };
}

function campaignFigures(tally: Tally): CampaignFigures {
  return {
    ...gameFigures(tally),
    intents: tableOf(tally, "intents").map(([intent, runs]) => ({ intent, share: runs / tally.runs })),
    medianRaids: medianOf(tally, "raids"),
    medianFirstRaid: medianOf(tally, "firstRaid"),
    medianEncounters: medianOf(tally, "encounters"),
    medianWinEncounters: medianOf(tally, "winEncounters"),
    doom: timeline(tally, "doomByTurn", DOOM_STEPS),
  };
}

function spawnFigures(tally: Tally): SpawnFigures {
  return {
    runs: tally.runs,
    lists: tableOf(tally, "lists").map(([list, runs]) => ({
      mobs: parseMobList(list),
      runs,
      share: runs / tally.runs,
    })),
  };
}

const SUMMARIES: { [Name in Kind]: (tally: Tally) => Figures[Name] } = {
  puzzle: puzzleFigures,
  battle: battleFigures,
  campaign: campaignFigures,
  spawns: spawnFigures,
};

/** Turns a tally into rates, intervals and medians. It may be called after every chunk of runs. */
export function summarise<Name extends Kind>(kind: Name, tally: Tally): Figures[Name] {
  return SUMMARIES[kind](tally);
}
