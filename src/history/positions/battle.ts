import type { Fighter } from "../../battle/fighter.ts";
import type { BattleState } from "../../battle/state.ts";
import { strengthOf } from "../../battle/traits/statuses.ts";
import type { Json } from "../../core/json.ts";
import { battleMapSchema } from "../../maps/battle-map.ts";
import { resourceFacts } from "./resources.ts";

function isWarded(fighter: Fighter): boolean {
  return strengthOf(fighter, "warded") > 0;
}

function squadFacts(squad: Fighter): Json {
  const { tile, health, experience, moved, attacked } = squad;
  const upgrades = squad.upgrades.length > 0 && {
    upgrades: squad.upgrades.map(({ kind, id }) => [kind, id]),
  };
  const weakened = strengthOf(squad, "weakened");
  return {
    at: tile.point,
    health,
    experience,
    warded: isWarded(squad),
    moved,
    attacked,
    weakened,
    ...upgrades,
  };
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

/** Only a battle with an objective, or with something on its ground, has these. */
function groundFacts(state: BattleState): { [fact: string]: Json } {
  const { creep, hatched, blasts, dugPits, captives, freed, chests, deeds, banner, setup } = state;
  if (
    !setup.objective &&
    !setup.goals &&
    creep.length + hatched.length + blasts.length + dugPits.length === 0
  )
    return {};
  return {
    ground: {
      creep,
      hatched: hatched.map(({ tile }) => tile),
      blasts: blasts.map(({ tile, amount }) => [tile, amount]),
      bannerAt: banner.tile.point,
      ...{ dugPits, captives, freed, chests, deeds },
    },
  };
}

export function battlePosition(state: BattleState): Json {
  const { round, inCamp, outcome, banner, stages, waveRound, mana, hasCast, bannerUntouched, nextId } = state;
  return {
    map: battleMapSchema.encode(state.board.map),
    random: state.random.getState(),
    banner: { health: banner.health, warded: isWarded(banner) },
    squads: state.squads.map(squadFacts),
    mobs: state.mobs.map(mobFacts),
    marks: state.marks.map(({ kind, wave, tile, rising }) => ({ kind, wave, at: tile.point, rising })),
    waiting: state.waiting.map(({ kind, wave }) => ({ kind, wave })),
    loot: resourceFacts(state.loot),
    ...groundFacts(state),
    ...{ round, inCamp, outcome, stages, waveRound, mana, hasCast, bannerUntouched, nextId },
  };
}
