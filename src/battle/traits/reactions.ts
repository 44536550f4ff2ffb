import type { Effect, Reaction, Trigger } from "../../army/traits.ts";
import type { Point } from "../../core/grid.ts";
import type { Emit } from "../../core/rules.ts";
import type { Tile } from "../board.ts";
import type { BattleEvent } from "../events.ts";
import { type Fighter, isStanding } from "../fighter.ts";
import { scaled } from "../scaled.ts";
import { type BattleState, fightersOf } from "../state.ts";
import { aimedFighters, aimedTiles } from "./aims.ts";
import { CONDITIONS } from "./conditions.ts";
import { figureOf } from "./figures.ts";
import { isSpent, spend } from "./once.ts";

/**
 * Who has reacted to what since the blow that began it all. Each fighter answers each trigger once in a chain,
 * so two that answer each other come to an end.
 */
export type Chain = Occasion[];

/** These are answered once for each fighter that they befall, of whom there are only so many. */
const FOR_EACH_OTHER: readonly Trigger[] = ["kill", "foe_falls", "friend_falls", "shove", "collision"];

/** What set an effect off. A spell's holder is the banner. */
export interface Occasion {
  readonly trigger: Trigger | "cast";
  readonly holder: Fighter;
  readonly other?: Fighter;
  readonly healthLost?: number;
  /** The victim got away from the tile on which it was struck, so the blow cannot push it. */
  readonly slipped?: boolean;
  /** The way that the player chose for a spell. */
  readonly direction?: Point;
  /** The tiles of a spell, for its effects on the ground. */
  readonly area?: readonly Tile[];
  readonly chain?: Chain;
}

type Rule<Target> = (
  state: BattleState,
  target: Target,
  effect: Effect,
  occasion: Occasion,
  emit?: Emit<BattleEvent>,
) => void;

/** What an effect does to one fighter. It hands `occasion.chain` on to every blow and shove. */
export type EffectRule = Rule<Fighter>;

/** What an effect does to the tiles that it is aimed at, or to the whole battle. */
export type GroundRule = Rule<readonly Tile[]>;

export type RuleOfEffect =
  | { readonly on: "fighters"; readonly rule: EffectRule }
  | { readonly on: "ground" | "battle"; readonly rule: GroundRule };

/** An effect with its rule looked up, and the id of the trait that it is part of. */
export type ReadyEffect = RuleOfEffect & {
  readonly effect: Effect & Pick<Reaction, "every" | "firstRound" | "once">;
  readonly trait: string | undefined;
  /** Tells it from its holder's other reactions. */
  readonly key: string;
};

/** Who gets the credit. A spell is nobody's deed. */
export function doerOf({ trigger, holder }: Occasion): Fighter | undefined {
  return trigger === "cast" ? undefined : holder;
}

const SHARES_OF: Record<Effect["of"], (state: BattleState, occasion: Occasion) => number> = {
  damage: (state, { holder }) => figureOf(state, holder, "damage"),
  listed_damage: (_state, { holder }) => holder.profile.figures.damage.listed,
  max_health: (_state, { holder }) => holder.profile.maxHealth,
  health_lost: (_state, { healthLost = 0 }) => healthLost,
};

export function sizeOf(state: BattleState, { amount, share, of }: Effect, occasion: Occasion): number {
  const whole = share > 0 ? SHARES_OF[of](state, occasion) : 0;
  return amount + (whole > 0 ? scaled(whole, share) : 0);
}

function isDue(state: BattleState, { effect, key }: ReadyEffect, { holder, other }: Occasion): boolean {
  const { every, firstRound, once } = effect;
  if (once && isSpent(state, holder, key, once)) return false;
  if (every ?? firstRound) {
    const since = state.round - (firstRound ?? 1);
    if (since < 0 || since % (every ?? 1) !== 0) return false;
  }
  return !effect.if || CONDITIONS[effect.if](state, holder, holder.tile, other);
}

/** Names the trait before the first thing that comes of it, and not at all if nothing does. */
function announcing(emit: Emit<BattleEvent>, { id }: Fighter, trait: string): Emit<BattleEvent> {
  let announced = false;
  return (event) => {
    if (!announced) emit({ type: "trait_acted", id, trait });
    announced = true;
    emit(event);
  };
}

/** A reaction is used up only if something comes of it. */
function spending(
  state: BattleState,
  holder: Fighter,
  key: string,
  emit?: Emit<BattleEvent>,
): Emit<BattleEvent> {
  return (event) => {
    spend(state, holder, key);
    emit?.(event);
  };
}

export function applyEffect(
  state: BattleState,
  ready: ReadyEffect,
  occasion: Occasion,
  emit?: Emit<BattleEvent>,
): void {
  if (!isDue(state, ready, occasion)) return;
  const { effect, trait, key } = ready;
  const named = emit && trait !== undefined ? announcing(emit, occasion.holder, trait) : emit;
  const tell = effect.once ? spending(state, occasion.holder, key, named) : named;
  if (ready.on === "fighters") {
    for (const target of aimedFighters(state, effect, occasion))
      ready.rule(state, target, effect, occasion, tell);
  } else {
    ready.rule(
      state,
      ready.on === "ground" ? aimedTiles(state, effect, occasion) : [],
      effect,
      occasion,
      tell,
    );
  }
}

/** Lets a fighter answer what has just happened. */
export function react(
  state: BattleState,
  trigger: Trigger,
  holder: Fighter,
  details: Pick<Occasion, "other" | "healthLost" | "slipped" | "chain"> = {},
  emit?: Emit<BattleEvent>,
): void {
  const answers = holder.profile.reactions.get(trigger);
  if (!answers) return;
  const { other, healthLost, slipped, chain = [] } = details;
  for (const link of chain) {
    if (link.trigger !== trigger || link.holder.id !== holder.id) continue;
    if (link.other?.id === other?.id || !FOR_EACH_OTHER.includes(trigger)) return;
  }
  const link = { trigger, holder, other, healthLost, slipped, chain };
  chain.push(link);
  for (const answer of answers) applyEffect(state, answer, link, emit);
}

export function reactAll(
  state: BattleState,
  trigger: "round_start" | "round_end",
  emit?: Emit<BattleEvent>,
): void {
  for (const holder of fightersOf(state)) {
    if (holder.profile.reactions.size > 0 && isStanding(holder)) react(state, trigger, holder, {}, emit);
  }
}
