import type { Fighter } from "../../battle/fighter.ts";
import type { BattleState } from "../../battle/state.ts";
import type { Json } from "../../core/json.ts";
import { battleMapSchema } from "../../maps/battle-map.ts";
import { resourceFacts } from "./resources.ts";

function squadFacts({ tile, health, experience, warded, moved, attacked, weakened }: Fighter): Json {
  return { at: tile.point, health, experience, warded, moved, attacked, weakened };
}

function mobFacts({ id, profile, wave, tile, health, intent, loot, risen, justHealed }: Fighter): Json {
  return {
    id,
    kind: profile.kind,
    wave,
    at: tile.point,
    health,
    intent,
    loot: resourceFacts(loot),
    risen,
    justHealed,
  };
}

export function battlePosition(state: BattleState): Json {
  const { round, inCamp, outcome, banner, stages, waveRound, mana, hasCast, bannerUntouched, nextId } = state;
  return {
    map: battleMapSchema.encode(state.board.map),
    random: state.random.getState(),
    banner: { health: banner.health, warded: banner.warded },
    squads: state.squads.map(squadFacts),
    mobs: state.mobs.map(mobFacts),
    marks: state.marks.map(({ kind, wave, tile, rising }) => ({ kind, wave, at: tile.point, rising })),
    waiting: state.waiting.map(({ kind, wave }) => ({ kind, wave })),
    loot: resourceFacts(state.loot),
    ...{ round, inCamp, outcome, stages, waveRound, mana, hasCast, bannerUntouched, nextId },
  };
}
