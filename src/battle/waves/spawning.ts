import type { Tile } from "../board.ts";
import { hurt } from "../combat/harm.ts";
import { mobOf } from "../content.ts";
import type { Tell } from "../events.ts";
import { createFighter, type Fighter } from "../fighter.ts";
import { rollLoot } from "../files/loot-tables.ts";
import { waveName } from "../files/waves.ts";
import { nearestFreeTile } from "../movement.ts";
import { mobProfile } from "../profile.ts";
import { scaled } from "../scaled.ts";
import { type Arrival, type BattleState, fighterAt, type Mark } from "../state.ts";
import { plannedWave } from "./marking.ts";

export function createMob(
  state: Pick<BattleState, "setup">,
  id: number,
  arrival: Arrival,
  tile: Tile,
): Fighter {
  const { content } = state.setup;
  const { modifier } = plannedWave(state, arrival.wave);
  const mob = createFighter(id, mobProfile(content, mobOf(content, arrival.kind), modifier), tile);
  mob.wave = arrival.wave;
  return mob;
}

function spawn(state: BattleState, mark: Mark, tile: Tile, emit: Tell): Fighter {
  const { content } = state.setup;
  const { kind, wave, rising } = mark;
  const mob = createMob(state, state.nextId++, mark, tile);
  const { maxHealth, effects } = mob.profile;
  mob.risen = rising;
  if (rising) {
    mob.health = scaled(maxHealth, effects.rise);
  } else {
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
  });
  return mob;
}

function arrive(state: BattleState, mark: Mark, emit: Tell): void {
  const blocker = fighterAt(state, mark.tile);
  const { kind, wave } = mark;
  const tile = nearestFreeTile(state, mark.tile);
  if (!tile) {
    state.waiting = [...state.waiting, { kind, wave }];
    return;
  }
  const by = spawn(state, mark, tile, emit);
  const amount = state.setup.content.settings.arrivalDamage;
  if (blocker) hurt(state, blocker, { amount, cause: "arrival", by }, emit);
}

export function crushRemains(state: BattleState, emit: Tell): void {
  const crushed = state.marks.filter((mark) => mark.rising && fighterAt(state, mark.tile));
  state.marks = state.marks.filter((mark) => !crushed.includes(mark));
  for (const { kind, tile } of crushed) emit?.({ type: "remains_crushed", kind, at: tile.point });
}

export function bringMarkedMobs(state: BattleState, emit: Tell): void {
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
export function completeWaves(state: BattleState, emit: Tell): boolean {
  const before = state.stages;
  before.forEach((stage, wave) => {
    if (stage !== "started") return;
    const belongs = (member: { wave: number }) => member.wave === wave;
    if (state.mobs.some(belongs) || state.marks.some(belongs) || state.waiting.some(belongs)) return;
    state.stages = state.stages.with(wave, "completed");
    emit?.({ type: "wave_completed", wave, name: waveName(plannedWave(state, wave).wave) });
  });
  return state.stages !== before;
}
