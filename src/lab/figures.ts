import { sumBy } from "../core/numbers.ts";
import { parseMobList } from "./mob-list.ts";
import { randomBaseline, type WorthOfSkill, worthOfSkill } from "./players/worth-of-skill.ts";
import { SHARE_COUNTS } from "./share-counts.ts";
import { type Interval, median, ratio, wilson } from "./statistics.ts";
import { type Series, seriesOf, type Tally, tableOf } from "./tally.ts";
import { DOOM_STEPS, LAND_STEPS } from "./trials/campaign-arc.ts";

/** How many runs each median is of, under the name of its field. */
type MedianRuns<Name extends string> = Readonly<Record<"medianTurns" | "medianWinTurns" | Name, number>>;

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
  readonly medianRuns: MedianRuns<never>;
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
  readonly medianRuns: MedianRuns<"movesToSpare">;
  /** With `againstRandom`. */
  readonly skill?: WorthOfSkill;
  /** Empty for a level without spreaders. */
  readonly spreaders: Timeline;
  /** With `heatMap`: the share of runs in which a spreader stood on each cell, numbered row after row. */
  readonly heatMap?: readonly { readonly cell: number; readonly share: number }[];
}

export interface BattleFigures extends GameFigures {
  /** Moves, attacks, spells and ends of rounds. */
  readonly medianActions: number | null;
  readonly medianRuns: MedianRuns<"medianActions">;
  /** The share of the battles with an optional goal that were won with it reached. `null` if none had one. */
  readonly goalShare: number | null;
  readonly goals: readonly { readonly goal: string; readonly runs: number; readonly share: number }[];
  /** What each kind of mob dealt to the player's side, the most harmful first. */
  readonly damageByMob: readonly {
    readonly mob: string;
    readonly perRun: number;
    readonly perSpawn: number;
    readonly share: number;
  }[];
}

export interface PurgeFigures extends GameFigures {
  /** The share of purges in which anything spread. */
  readonly spreadShare: number;
  readonly medianCellsTaken: number | null;
  /** The mean share of their health that the squads lost. */
  readonly woundShare: number;
  readonly powersPerRun: number;
  readonly movesToSpare: number | null;
  readonly medianRuns: MedianRuns<"medianCellsTaken" | "movesToSpare">;
}

export interface CampaignFigures extends GameFigures {
  /** The share of campaigns in which some faction held each intent. */
  readonly intents: readonly { readonly intent: string; readonly share: number }[];
  readonly medianRaids: number | null;
  /** The turn on which the first raid lands, in campaigns that see one. */
  readonly medianFirstRaid: number | null;
  readonly medianEncounters: number | null;
  readonly medianWinEncounters: number | null;
  /** Of the turns, the percentage with a fight, a reward taken, or a quest, a scene or a deal settled. */
  readonly medianBusyPercent: number | null;
  readonly medianScore: number | null;
  readonly medianWinScore: number | null;
  readonly medianRuns: MedianRuns<
    | "medianRaids"
    | "medianFirstRaid"
    | "medianEncounters"
    | "medianWinEncounters"
    | "medianBusyPercent"
    | "medianScore"
    | "medianWinScore"
    | "medianStartDoom"
    | "medianLossLandLost"
    | "medianWinPeakLandLost"
  >;
  /** From 0 to 1, where the campaign is lost. */
  readonly doom: Timeline;
  readonly medianStartDoom: number | null;
  /** The share of the land under blight. Empty for a pack without it. */
  readonly landLost: Timeline;
  /** That share at the end of losses, and at its highest in wins. */
  readonly medianLossLandLost: number | null;
  readonly medianWinPeakLandLost: number | null;
  /** The wins that peak in their second half. `share` is of all wins. */
  readonly latePeaks: { readonly wins: number; readonly share: number };
  /** How many threats rose while their faction had a seat, and the share of them over five tiles from it. */
  readonly distantThreats: { readonly threats: number; readonly share: number };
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
  readonly purge: PurgeFigures;
  readonly campaign: CampaignFigures;
  readonly spawns: SpawnFigures;
}

export type Kind = keyof Figures;

function medianOf(tally: Tally, name: Series, steps = 1): number | null {
  const middle = median(seriesOf(tally, name));
  return middle === null ? null : middle / steps;
}

function runsIn(tally: Tally, name: Series): number {
  return sumBy(seriesOf(tally, name), ([, runs]) => runs);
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

export function gameFigures(tally: Tally): GameFigures {
  const { runs, wins, actions, firstWin, firstLoss } = tally;
  return {
    runs,
    wins,
    winRate: ratio(wins, runs),
    interval: wilson(wins, runs),
    actions,
    medianTurns: medianOf(tally, "turns"),
    medianWinTurns: medianOf(tally, "winTurns"),
    medianRuns: { medianTurns: runsIn(tally, "turns"), medianWinTurns: runsIn(tally, "winTurns") },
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
  const game = gameFigures(tally);
  const random = randomBaseline(tally);
  return {
    ...game,
    movesToSpare: medianOf(tally, "movesToSpare"),
    medianRuns: { ...game.medianRuns, movesToSpare: runsIn(tally, "movesToSpare") },
    ...(random && { skill: worthOfSkill(tally, random) }),
    spreaders: timeline(tally, "spreadersByMove"),
    ...(heatMap.length > 0 && { heatMap }),
  };
}

function goalCounts(tally: Tally): { set: number; reached: number } {
  const total = (name: "goalsSet" | "goalsReached") => sumBy(tableOf(tally, name), ([, runs]) => runs);
  return { set: total("goalsSet"), reached: total("goalsReached") };
}

function battleFigures(tally: Tally): BattleFigures {
  const damages = tableOf(tally, "damageByMob");
  const total = sumBy(damages, ([, damage]) => damage);
  const game = gameFigures(tally);
  const { set, reached } = goalCounts(tally);
  return {
    ...game,
    medianActions: medianOf(tally, "actions"),
    medianRuns: { ...game.medianRuns, medianActions: runsIn(tally, "actions") },
    goalShare: set > 0 ? reached / set : null,
    goals: tableOf(tally, "goalsSet").map(([goal, runs]) => ({
      goal,
      runs,
      share: (tally.tables.goalsReached?.get(goal) ?? 0) / runs,
    })),
    damageByMob: damages.map(([mob, damage]) => ({
      mob,
      perRun: damage / tally.runs,
      perSpawn: ratio(damage, tally.tables.spawnsByMob?.get(mob) ?? 0),
      share: ratio(damage, total),
    })),
  };
}

function purgeFigures(tally: Tally): PurgeFigures {
  const total = (name: string) => tally.tables.purges?.get(name) ?? 0;
  const game = gameFigures(tally);
  return {
    ...game,
    spreadShare: ratio(...SHARE_COUNTS.spreadShare(tally)),
    medianCellsTaken: medianOf(tally, "cellsTaken"),
    woundShare: ratio(total("wounds"), total("health")),
    powersPerRun: ratio(total("powers"), tally.runs),
    movesToSpare: medianOf(tally, "movesToSpare"),
    medianRuns: {
      ...game.medianRuns,
      medianCellsTaken: runsIn(tally, "cellsTaken"),
      movesToSpare: runsIn(tally, "movesToSpare"),
    },
  };
}

function campaignFigures(tally: Tally): CampaignFigures {
  const [late, wins] = SHARE_COUNTS.latePeakShare(tally);
  const [distant, threats] = SHARE_COUNTS.distantThreatShare(tally);
  const game = gameFigures(tally);
  return {
    ...game,
    intents: tableOf(tally, "intents").map(([intent, runs]) => ({ intent, share: runs / tally.runs })),
    medianRaids: medianOf(tally, "raids"),
    medianFirstRaid: medianOf(tally, "firstRaid"),
    medianEncounters: medianOf(tally, "encounters"),
    medianWinEncounters: medianOf(tally, "winEncounters"),
    medianBusyPercent: medianOf(tally, "busyPercent"),
    medianScore: medianOf(tally, "score"),
    medianWinScore: medianOf(tally, "winScore"),
    medianRuns: {
      ...game.medianRuns,
      medianRaids: runsIn(tally, "raids"),
      medianFirstRaid: runsIn(tally, "firstRaid"),
      medianEncounters: runsIn(tally, "encounters"),
      medianWinEncounters: runsIn(tally, "winEncounters"),
      medianStartDoom: runsIn(tally, "startDoom"),
      medianLossLandLost: runsIn(tally, "lossLandLost"),
      medianWinPeakLandLost: runsIn(tally, "winPeakLandLost"),
      medianBusyPercent: runsIn(tally, "busyPercent"),
      medianScore: runsIn(tally, "score"),
      medianWinScore: runsIn(tally, "winScore"),
    },
    doom: timeline(tally, "doomByTurn", DOOM_STEPS),
    medianStartDoom: medianOf(tally, "startDoom", DOOM_STEPS),
    landLost: timeline(tally, "landLostByTurn", LAND_STEPS),
    medianLossLandLost: medianOf(tally, "lossLandLost", LAND_STEPS),
    medianWinPeakLandLost: medianOf(tally, "winPeakLandLost", LAND_STEPS),
    latePeaks: { wins: late, share: ratio(late, wins) },
    distantThreats: { threats, share: ratio(distant, threats) },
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
  purge: purgeFigures,
  campaign: campaignFigures,
  spawns: spawnFigures,
};

/** Turns a tally into rates, intervals and medians. It may be called after every chunk of runs. */
export function summarise<Name extends Kind>(kind: Name, tally: Tally): Figures[Name] {
  return SUMMARIES[kind](tally);
}
