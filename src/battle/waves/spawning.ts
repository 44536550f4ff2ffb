import type { Emit } from "../../core/rules.ts";
import type { Tile } from "../board.ts";
import { hurt } from "../combat/harm.ts";
import { mobOf } from "../content.ts";
import { risingHealth } from "../effects/rise.ts";
import type { BattleEvent } from "../events.ts";
import { belongsToWave, createFighter, type Fighter } from "../fighter.ts";
import { rollLoot } from "../files/loot-tables.ts";
import { waveName } from "../files/waves.ts";
import { nearestFreeTile } from "../movement.ts";
import { type Arrival, type BattleState, fighterAt, type Mark } from "../state.ts";
import { figureOf } from "../traits/figures.ts";
import { plannedWave } from "./marking.ts";

export function spawn(state: BattleState, mark: Mark, tile: Tile, emit?: Emit<BattleEvent>): Fighter {
  const { content } = state.setup;
  const { kind, wave, rising, duty } = mark;
  const mob = createFighter(state.nextId++, state.roster.mob(mark), tile, {
    wave,
    risen: rising,
    duty: duty ?? "ranks",
  });
  const { maxHealth } = mob.profile;
  if (rising) {
    mob.health = risingHealth(state, mob);
  } else if (duty !== "summoned") {
    const { loot_table } = mobOf(content, kind);
    mob.loot = rollLoot(
      content.lootTables.find(({ id }) => id === loot_table),
      state.random,
    );
  }
  state.mobs = [...state.mobs, mob];
  const { id, health } = mob;
  emit?.({
    type: "mob_spawned",
    id,
    kind,
    wave,
    at: tile.point,
    mark: mark.tile.point,
    health,
    maxHealth,
    risen: rising,
    ...(duty && { duty }),
  });
  return mob;
}

/** What the mob that is expected on a mark deals to whoever stands there. */
export function arrivalDamage(state: BattleState, mark: Mark): number {
  return state.roster.mob(mark).figures.arrival_damage.usual;
}

function arrive(state: BattleState, mark: Mark, emit?: Emit<BattleEvent>): void {
  const blocker = fighterAt(state, mark.tile);
  const { kind, wave, duty } = mark;
  const tile = nearestFreeTile(state, mark.tile);
  if (!tile) {
    state.waiting = [...state.waiting, { kind, wave, ...(duty && { duty }) }];
    return;
  }
  const by = spawn(state, mark, tile, emit);
  const amount = figureOf(state, by, "arrival_damage");
  if (blocker) hurt(state, blocker, { amount, cause: "arrival", by, chain: undefined }, emit);
}

export function crushRemains(state: BattleState, emit?: Emit<BattleEvent>): void {
  const crushed = state.marks.filter((mark) => mark.rising && fighterAt(state, mark.tile));
  state.marks = state.marks.filter((mark) => !crushed.includes(mark));
  for (const { kind, tile } of crushed) emit?.({ type: "remains_crushed", kind, at: tile.point });
}

export function bringMarkedMobs(state: BattleState, emit?: Emit<BattleEvent>): void {
  for (const [wave, stage] of state.stages.entries()) {
    if (stage !== "marked") continue;
    state.stages = state.stages.with(wave, "started");
    state.waveRound = state.round;
    emit?.({ type: "wave_started", wave, name: waveName(plannedWave(state, wave).wave) });
  }
  // Mobs with a clear mark come first, so that one pushed aside cannot take the tile of another.
  const clear = state.marks.filter((mark) => !fighterAt(state, mark.tile));
  const blocked = state.marks.filter((mark) => !clear.includes(mark));
  state.marks = [];
  for (const mark of [...clear, ...blocked]) arrive(state, mark, emit);
}

/** Closes each wave that has nobody left on the board or still to come, and says whether there was one. */
export function completeWaves(state: BattleState, emit?: Emit<BattleEvent>): boolean {
  const before = state.stages;
  before.forEach((stage, wave) => {
    if (stage !== "started") return;
    const belongs = (member: Pick<Arrival, "wave" | "duty">) => member.wave === wave && belongsToWave(member);
    if (state.mobs.some(belongs) || state.marks.some(belongs) || state.waiting.some(belongs)) return;
    state.stages = state.stages.with(wave, "completed");
    emit?.({ type: "wave_completed", wave, name: waveName(plannedWave(state, wave).wave) });
  });
  return state.stages !== before;
}
