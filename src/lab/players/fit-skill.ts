import { sumBy } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";
import type { Replay } from "../../history/replay.ts";
import { type Interval, ratio, Z } from "../statistics.ts";
import { type Choice, choicesOf, SKILLS } from "./choices.ts";

export interface SkillFit {
  readonly choices: number;
  /** To the nearest 0.01; `null` without a choice to judge by. */
  readonly skill: number | null;
  readonly interval: Interval;
}

/**
 * The skill that would have made choices as good, in the same positions. The interval holds every skill that
 * the choices are not significantly better or worse than.
 */
export function fitChoices(choices: readonly Choice[]): SkillFit {
  const tried = SKILLS.map((skill, step) => {
    const gaps = choices.map(({ grade, expected }) => grade - (expected[step] ?? 0));
    const gap = sumBy(gaps, (each) => each);
    const variance = sumBy(gaps, (each) => each * each);
    return { skill, gap, plausible: ratio(gap * gap, variance) <= Z * Z };
  });
  const best = bestBy(tried, ({ gap }) => -Math.abs(gap));
  if (!best || choices.length === 0) return { choices: 0, skill: null, interval: [0, 1] };
  const skills = tried.filter((each) => each.plausible || each === best).map(({ skill }) => skill);
  return { choices: choices.length, skill: best.skill, interval: [Math.min(...skills), Math.max(...skills)] };
}

/** One skill for all these replays. Throws a `RangeError` when the rules refuse one of their actions. */
export function fitSkill(replays: readonly Replay[]): SkillFit {
  return fitChoices(replays.flatMap(choicesOf));
}
