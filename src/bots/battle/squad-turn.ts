import type { BattleAction } from "../../battle/actions.ts";
import { distance } from "../../battle/board.ts";
import { march, strike } from "../../battle/combat/orders.ts";
import { type Fighter, isStanding } from "../../battle/fighter.ts";
import { reach, type Step } from "../../battle/movement.ts";
import { settle } from "../../battle/round.ts";
import { type BattleState, cloneBattle, fighterWithId } from "../../battle/state.ts";
import { bestBy } from "../../core/order.ts";
import { required } from "../../core/required.ts";
import { appraiseTrial } from "./appraise.ts";
import { footingFor, perilFor, type TileWorth } from "./footing.ts";
import { postOf } from "./pursuit.ts";
import type { Temper } from "./temper.ts";

/** A move that gains less is not worth the order. */
const BOTHER = 0.4;

/** A tile on which a squad can end its move. */
export interface Stand {
  readonly step: Step;
  /** What the tile is worth beyond this round, against the one that the squad is on. */
  readonly gain: number;
  /** The same, less a guess at this round's harm. */
  readonly promise: number;
  /** Whether this is where the objective wants the squad. */
  readonly atPost: boolean;
}

/** A squad's whole turn: where it stands, and whom it attacks from there. */
export interface SquadTurn {
  readonly squad: Fighter;
  readonly stand: Stand;
  readonly victim?: Fighter;
}

/** Nothing for a turn of standing still. */
export function firstOrderOf({ squad, stand: { step }, victim }: SquadTurn): BattleAction | undefined {
  if (step.count > 0) return { type: "move", squad: squad.id, to: step.tile.point };
  return victim && { type: "attack", squad: squad.id, at: victim.tile.point };
}

export function stayOf({ tile }: Fighter): Stand {
  return { step: { tile, from: undefined, count: 0 }, gain: 0, promise: 0, atPost: false };
}

export function standsOf(state: BattleState, squad: Fighter, temper: Temper, pull?: TileWorth): Stand[] {
  const post = postOf(state, squad, temper);
  const footing = footingFor(state, squad, post);
  const worth: TileWorth = pull ? (tile) => pull(tile) + footing(tile) : footing;
  const peril = perilFor(state, squad);
  const here = worth(squad.tile);
  return reach(state, squad).map((step) => {
    const gain = worth(step.tile) - here - (step.count > 0 ? BOTHER : 0);
    return { step, gain, promise: gain - peril(step.tile), atPost: post?.steps(step.tile) === 0 };
  });
}

/** Whether it may harm a squad that attacks it or stands beside it, without having aimed at that squad. */
export function isTouchy({ profile: { reactions } }: Fighter): boolean {
  return (
    reactions.size > 0 && (reactions.has("hurt") || reactions.has("killed") || reactions.has("round_start"))
  );
}

/**
 * The stands worth playing out: the most promising, and those that the guess may misjudge. These are staying put
 * under threat, keeping clear of touchy mobs, being at the post, and standing in the way of a straggler.
 */
export function shortlist(state: BattleState, stands: readonly Stand[]): readonly Stand[] {
  if (stands.length <= 1) return stands;
  const promiseOf = ({ promise }: Stand) => promise;
  const best = bestBy(stands, promiseOf);
  if (!best) return [];
  const isClear = ({ step }: Stand) =>
    !state.mobs.some((mob) => distance(mob.tile, step.tile) === 1 && isTouchy(mob));
  const clear = isClear(best) ? best : bestBy(stands.filter(isClear), promiseOf);
  const posted = best.atPost
    ? best
    : bestBy(
        stands.filter(({ atPost }) => atPost),
        promiseOf,
      );
  const isInDoubt = ({ step, gain, promise }: Stand) =>
    promise < gain &&
    (step.count === 0 ||
      state.marks.some(({ tile, wave }) => tile === step.tile && state.stages[wave] === "started"));
  return stands.filter((stand) => stand === best || stand === clear || stand === posted || isInDoubt(stand));
}

/** Orders draw nothing at random, so trying them on a clone foretells nothing. */
export function scoreOf(state: BattleState, { squad, stand, victim }: SquadTurn, temper: Temper): number {
  const trial = cloneBattle(state);
  const own = required(fighterWithId(trial, squad.id), "squad");
  if (stand.step.count > 0) march(trial, own, stand.step);
  const target = victim && fighterWithId(trial, victim.id);
  if (target && isStanding(own)) strike(trial, own, target);
  own.attacked = true;
  settle(trial);
  return appraiseTrial(trial, temper) + stand.gain;
}

export function bestTurn(
  state: BattleState,
  turns: readonly SquadTurn[],
  temper: Temper,
): SquadTurn | undefined {
  return turns.length === 1 ? turns[0] : bestBy(turns, (turn) => scoreOf(state, turn, temper));
}
