import { bestBy } from "../../core/order.ts";
import { chance, pick, type Random } from "../../core/random.ts";
import type { Bot } from "../bot.ts";
import { type ListingRules, randomBot } from "../random-bot.ts";

/** One position, as it looks to a player who overlooks nothing. */
export interface Judgement<Action> {
  /** What that player does. It need not be a listed action. */
  readonly favourite: Action;
  /** Ranks the other actions: the higher, the better. */
  worth(action: Action): number;
  /** Multiplies the odds that an action is noticed. 1 is ordinary. */
  conspicuousness(action: Action): number;
  /** Whether it rests on imagined luck, so that judging again may give another. */
  readonly varies?: boolean;
}

export type Judge<State, Action> = (state: State, random: Random) => Judgement<Action>;

/**
 * An ordinary action is noticed `skill`² of the time. The best of a few actions is already far better than
 * one, so without the square most of the rise in win rate would come below a skill of 0.2.
 */
export function chanceToNotice(skill: number, conspicuousness: number): number {
  const weight = conspicuousness * skill * skill;
  return weight / (weight + (1 - skill * skill));
}

/**
 * Its eye falls on one listed action at random. It notices each other action with a chance that grows with
 * `skill`, and plays the best that it has seen. So 0 is random play, and 1 is always the judge's favourite.
 */
export function skilledBot<State, Action>(
  rules: ListingRules<State, Action>,
  judge: Judge<State, Action>,
  skill: number,
): Bot<State, Action> {
  if (!(skill >= 0 && skill <= 1)) throw new RangeError(`A skill runs from 0 to 1, so ${skill} is none.`);
  if (skill === 0) return randomBot(rules);
  return (state, random) => {
    const { favourite, worth, conspicuousness } = judge(state, random);
    const notices = (action: Action) => chance(random, chanceToNotice(skill, conspicuousness(action)));
    if (skill === 1 || notices(favourite)) return favourite;
    const listed = rules.actions(state);
    const first = pick(random, listed);
    const overlooked = JSON.stringify(favourite);
    if (JSON.stringify(first) === overlooked) return favourite;
    const seen = listed.filter(
      (action) => action === first || (notices(action) && JSON.stringify(action) !== overlooked),
    );
    return seen.length > 1 ? (bestBy(seen, worth) ?? first) : first;
  };
}
