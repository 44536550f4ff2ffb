import type { Effect, Trigger } from "../../army/traits.ts";
import type { Point } from "../../core/grid.ts";
import type { Emit } from "../../core/rules.ts";
import type { BattleEvent } from "../events.ts";
import type { Fighter } from "../fighter.ts";
import { scaled } from "../scaled.ts";
import { type BattleState, fighterAt } from "../state.ts";
import { CONDITIONS } from "./conditions.ts";
import { figureOf } from "./figures.ts";

/**
 * Who has reacted to what since the blow that began it all. Each fighter answers each trigger once in a chain,
 * so two that answer each other come to an end.
 */
export type Chain = Occasion[];

/** What set an effect off. A spell's holder is the banner. */
export interface Occasion {
  readonly trigger: Trigger | "cast";
  readonly holder: Fighter;
  readonly other?: Fighter;
  readonly healthLost?: number;
  /** The way that the player chose for a spell. */
  readonly direction?: Point;
  readonly chain?: Chain;
}

/** What an effect does to one fighter. It hands `occasion.chain` on to every blow and shove. */
export type EffectRule = (
  state: BattleState,
  target: Fighter,
  effect: Effect,
  occasion: Occasion,
  emit?: Emit<BattleEvent>,
) => void;

/** An effect with its rule looked up. */
export interface ReadyEffect {
  readonly effect: Effect;
  readonly rule: EffectRule;
}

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

/** Nobody, where its condition does not hold. */
function targetsOf(state: BattleState, effect: Effect, { holder, other }: Occasion): Fighter[] {
  if (effect.if && !CONDITIONS[effect.if](holder, holder.tile, other)) return [];
  const centre = effect.to === "self" || effect.to === "beside_self" ? holder : other;
  if (!centre) return [];
  if (effect.to === "self" || effect.to === "other") return [centre];
  return centre.tile.exits.map((tile) => fighterAt(state, tile)).filter((fighter) => fighter !== undefined);
}

export function applyEffect(
  state: BattleState,
  { effect, rule }: ReadyEffect,
  occasion: Occasion,
  emit?: Emit<BattleEvent>,
): void {
  for (const target of targetsOf(state, effect, occasion)) rule(state, target, effect, occasion, emit);
}

/** Lets a fighter answer what has just happened. */
export function react(
  state: BattleState,
  occasion: Occasion & { trigger: Trigger },
  emit?: Emit<BattleEvent>,
): void {
  const { trigger, holder, other, healthLost } = occasion;
  const answers = holder.profile.reactions.get(trigger);
  if (!answers) return;
  const chain: Chain = occasion.chain ?? [];
  if (chain.some((link) => link.trigger === trigger && link.holder.id === holder.id)) return;
  const link = { trigger, holder, other, healthLost, chain };
  chain.push(link);
  for (const answer of answers) applyEffect(state, answer, link, emit);
}
