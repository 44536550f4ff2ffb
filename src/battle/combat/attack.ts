import type { FigureName } from "../../army/traits.ts";
import type { Emit } from "../../core/rules.ts";
import { distance, type Tile } from "../board.ts";
import type { BattleEvent } from "../events.ts";
import { type Fighter, isStanding } from "../fighter.ts";
import { type BattleState, fighterAt, foesOf } from "../state.ts";
import { announceModifiers } from "../traits/announce.ts";
import { type Clash, currentValue, WHOLE_SHARE } from "../traits/figures.ts";
import { react } from "../traits/reactions.ts";
import { blowDamage, defenseOf } from "./damage.ts";
import { hurt } from "./harm.ts";

function splashed(state: BattleState, clash: Clash): [victim: Fighter, amount: number][] {
  const { attacker, tile } = clash;
  const share = currentValue(state, attacker, attacker.profile.figures.splash, clash);
  if (share === 0) return [];
  return foesOf(state, attacker)
    .filter((foe) => isStanding(foe) && distance(foe.tile, tile) === 1)
    .map((foe) => [foe, blowDamage(state, attacker, foe, foe.tile, share / WHOLE_SHARE)]);
}

/** Only the figures that bear on this blow. */
function announceBlow(state: BattleState, clash: Clash, emit: Emit<BattleEvent>): void {
  const { attacker, victim, tile } = clash;
  const figures: FigureName[] = ["damage"];
  if (defenseOf(state, victim, clash) > 0) figures.push("piercing");
  if (splashed(state, clash).length > 0) figures.push("splash");
  announceModifiers(state, attacker, figures, emit, clash);
  if (currentValue(state, attacker, attacker.profile.figures.piercing, clash) > 0) return;
  announceModifiers(state, victim, tile.ground === "cover" ? ["defense", "cover"] : ["defense"], emit, clash);
}

/** The attack of a squad or a mob, on whoever stands on `tile`. */
export function attack(state: BattleState, by: Fighter, tile: Tile, emit?: Emit<BattleEvent>): void {
  if (by.profile.reactions.has("before_attack")) {
    react(state, "before_attack", by, { other: fighterAt(state, tile) }, emit);
    if (!isStanding(by)) return;
  }
  const victim = fighterAt(state, tile);
  if (emit && victim) announceBlow(state, { attacker: by, victim, tile }, emit);
  emit?.({ type: "attacked", id: by.id, from: by.tile.point, at: tile.point, style: by.profile.role });
  if (!victim) return;
  // One blow: a guard that it kills still shields its neighbours from the splash.
  const splashes = splashed(state, { attacker: by, victim, tile });
  const blow = {
    amount: blowDamage(state, by, victim, tile),
    cause: "attack",
    by,
    chain: undefined,
  } as const;
  const healthLost = hurt(state, victim, blow, emit);
  for (const [foe, amount] of splashes)
    hurt(state, foe, { amount, cause: "splash", by, chain: undefined }, emit);
  const slipped = victim.tile !== tile;
  if (healthLost > 0) react(state, "hit", by, { other: victim, healthLost, slipped }, emit);
  react(state, "attack", by, { other: victim, healthLost, slipped }, emit);
}
