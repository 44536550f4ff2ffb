import { CAMPAIGN_BOTS } from "../../bots/by-name.ts";
import { judgeBattle } from "../../bots/skill/judge-battle.ts";
import { judgeCampaign } from "../../bots/skill/judge-campaign.ts";
import { judgePuzzle } from "../../bots/skill/judge-puzzle.ts";
import { chanceToNotice, type Judge, type Judgement } from "../../bots/skill/skilled-bot.ts";
import { packFromSources } from "../../content/load-pack.ts";
import { sumBy } from "../../core/numbers.ts";
import { compareText } from "../../core/order.ts";
import { createRandom } from "../../core/random.ts";
import { battleMode, campaignMode, type Mode, puzzleMode } from "../../history/mode.ts";
import type { Replay } from "../../history/replay.ts";

/** The skills tried: 0, 0.01 and so on up to 1. */
export const SKILLS = Array.from({ length: 101 }, (_, step) => step / 100);

/** How often a position is judged where that takes imagined luck: to grade actions, and as often to rank them. */
const JUDGEMENTS = 3;

/** One choice of a player, beside what each of `SKILLS` would have done. Grades run from 0 to 1. */
export interface Choice {
  readonly grade: number;
  readonly expected: readonly number[];
}

interface Ranked {
  readonly key: string;
  readonly worth: number;
  readonly conspicuousness: number;
  readonly listed: boolean;
}

/** Best first, as the skilled bot would prefer them. `listed` holds the listed actions under their keys. */
function ranking<Action>(
  { favourite, worth, conspicuousness }: Judgement<Action>,
  listed: ReadonlyMap<string, Action>,
  keyOf: (action: Action) => string,
): Ranked[] {
  const best = keyOf(favourite);
  return [...new Map([...listed, [best, favourite]])]
    .map(([key, action]) => ({
      key,
      worth: key === best ? Number.POSITIVE_INFINITY : worth(action),
      conspicuousness: conspicuousness(action),
      listed: listed.has(key),
    }))
    .sort((first, second) => second.worth - first.worth);
}

/** 1 for the best action, 1/2 for the second and so on, as a mean over the rankings. Equals get the same. */
function grades(rankings: readonly Ranked[][]): Map<string, number> {
  const graded = new Map<string, number>();
  for (const ranked of rankings) {
    for (const { key, worth } of ranked) {
      const place = 1 + ranked.findIndex((other) => other.worth === worth);
      graded.set(key, (graded.get(key) ?? 0) + 1 / place / rankings.length);
    }
  }
  return graded;
}

/** An action is played when it is seen and no better one is, whether by notice or by the first glance. */
function expectedGrade(ranked: readonly Ranked[], graded: Map<string, number>, skill: number): number {
  const glance = 1 / sumBy(ranked, ({ listed }) => Number(listed));
  let glanceBelow = 1;
  let allOverlooked = 1;
  let expected = 0;
  for (const { key, conspicuousness, listed } of ranked) {
    const glanceHere = listed ? glance : 0;
    const noticed = chanceToNotice(skill, conspicuousness);
    glanceBelow -= glanceHere;
    expected += allOverlooked * (glanceHere + glanceBelow * noticed) * (graded.get(key) ?? 0);
    allOverlooked *= 1 - noticed;
  }
  return expected;
}

/** A swap is the same either way round. */
function withSortedSwaps(_key: string, value: unknown): unknown {
  if (!(value instanceof Object && "from" in value && "to" in value)) return value;
  return [`${value.from}`, `${value.to}`].sort(compareText);
}

function choicesIn<State, Action, Event>(
  { rules, start }: Mode<State, Action, Event>,
  judge: Judge<State, Action>,
  { seed, steps }: Replay,
): Choice[] {
  const keyOf = (action: Action) => JSON.stringify(rules.parseAction(action), withSortedSwaps);
  // Not the stream of the lab's own bots, whose imagined luck a fit must not know.
  const random = createRandom(seed, "cosmetics");

  function choiceAt(view: State, played: string): Choice | undefined {
    const listed = new Map(rules.actions(view).map((action) => [keyOf(action), action]));
    const first = judge(view, random);
    const rankings = () =>
      first.varies
        ? Array.from({ length: JUDGEMENTS }, () => ranking(judge(view, random), listed, keyOf))
        : [ranking(first, listed, keyOf)];
    const grading = rankings();
    const graded = grades(grading);
    const grade = graded.get(played);
    if (grade === undefined || graded.size < 2) return undefined;
    // A player imagines other luck than the grader does. Ranking on the grader's would flatter the bot.
    const ranked = first.varies ? rankings() : grading;
    const expected = SKILLS.map(
      (skill) => sumBy(ranked, (each) => expectedGrade(each, graded, skill)) / ranked.length,
    );
    return { grade, expected };
  }

  const state = start(seed);
  return steps.flatMap((step) => {
    const action = rules.parseAction(step.action);
    const choice = choiceAt(rules.view(state), keyOf(action));
    const rejection = rules.play(state, action);
    if (rejection) throw new RangeError(`${JSON.stringify(action)} is refused: ${rejection.message}`);
    return choice ?? [];
  });
}

/** Leaves out forced actions, and those that no skill would play, such as boosters and retreats. */
export function choicesOf(replay: Replay): Choice[] {
  const { scenario } = replay;
  const pack = packFromSources(replay.sources);
  switch (scenario.kind) {
    case "puzzle":
      return choicesIn(puzzleMode(pack, scenario), judgePuzzle, replay);
    case "battle":
      return choicesIn(battleMode(pack, scenario), judgeBattle, replay);
    case "campaign":
      return choicesIn(campaignMode(pack, scenario), judgeCampaign(CAMPAIGN_BOTS.greedy), replay);
  }
}
