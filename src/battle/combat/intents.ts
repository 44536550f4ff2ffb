import type { Emit } from "../../core/rules.ts";
import { type Tile, tileBeside } from "../board.ts";
import type { BattleEvent } from "../events.ts";
import type { Fighter } from "../fighter.ts";
import { scaled } from "../scaled.ts";
import { canHit } from "../sight.ts";
import { type BattleState, fighterAt, fighterWithId } from "../state.ts";
import { figureOf, WHOLE_SHARE } from "../traits/figures.ts";
import { attack } from "./attack.ts";
import { restoreHealth } from "./harm.ts";

/** Where a mob's intent lands as things stand. Nothing when it has none, or has lost its target. */
export function aimedTile(state: BattleState, mob: Fighter): Tile | undefined {
  const { intent } = mob;
  if (!intent) return undefined;
  if (intent.type === "strike") return tileBeside(state.board, mob.tile, intent.direction);
  const tile = fighterWithId(state, intent.target)?.tile;
  return tile && canHit(state, mob, mob.tile, tile) ? tile : undefined;
}

function healingOf(state: BattleState, mob: Fighter): number {
  return scaled(mob.profile.figures.damage.listed, figureOf(state, mob, "healing") / WHOLE_SHARE);
}

export function resolveIntent(state: BattleState, mob: Fighter, emit?: Emit<BattleEvent>): void {
  const { intent } = mob;
  const tile = aimedTile(state, mob);
  const patient = intent?.type === "heal" ? fighterAt(state, tile) : undefined;
  mob.intent = undefined;
  mob.justHealed = patient !== undefined;
  if (patient) restoreHealth(patient, healingOf(state, mob), mob, emit);
  else if (tile) attack(state, mob, tile, emit);
  else if (intent) emit?.({ type: "intent_broken", id: mob.id });
}
