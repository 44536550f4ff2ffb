import { distance, NOWHERE, type Tile } from "../../battle/board.ts";
import { type Fighter, isMob, isNest, isStanding } from "../../battle/fighter.ts";
import { isVacant, willBeCreep } from "../../battle/ground.ts";
import { objectiveRule } from "../../battle/objectives/registry.ts";
import type { KnownSpell } from "../../battle/roster.ts";
import { type BattleState, friendsOf } from "../../battle/state.ts";
import { bestBy } from "../../core/order.ts";
import { quarryOf, type Temper } from "./temper.ts";

/** An area is tried on this many groups of mobs, and of friends. */
const MOST_GROUPS = { mobs: 5, friends: 2 };

function tilesOf(fighters: readonly Fighter[]): Tile[] {
  return fighters.filter((one) => isStanding(one) && one.tile !== NOWHERE).map(({ tile }) => tile);
}

/** One tile for each of the groups that are most of one side, and least of the other. */
function groupsOf(fighters: readonly Fighter[], tiles: number): Tile[] {
  const groups = new Map<number, { aim: Tile; lean: number }>();
  for (const tile of tilesOf(fighters)) {
    for (const aim of [tile, ...tile.exits]) {
      let caught = 0;
      let lean = 0;
      for (const fighter of fighters) {
        if (!isStanding(fighter) || distance(fighter.tile, aim) > 1) continue;
        caught = caught * (tiles + 1) + fighter.tile.index + 1;
        // Of groups of one size, those with more at stake come first.
        const stake = fighter.intent || fighter.duty !== "ranks" ? 0.1 : 0;
        lean += (isMob(fighter) ? 1 : -1) * (1 + stake + 0.1 / fighter.health);
      }
      if (!groups.has(caught)) groups.set(caught, { aim, lean });
    }
  }
  const ranked = [...groups.values()].sort((first, second) => second.lean - first.lean);
  return ranked
    .filter(({ lean }, rank) =>
      lean > -0.5 ? rank < MOST_GROUPS.mobs : rank >= ranked.length - MOST_GROUPS.friends,
    )
    .map(({ aim }) => aim);
}

/** For a spell on the ground: the thickest creep, and any place of the objective that creep is about to take. */
function groundOf(state: BattleState): Tile[] {
  if (state.creep.length + state.hatched.length === 0) return [];
  const thickness = (tile: Tile) => tile.exits.filter((exit) => willBeCreep(state, exit)).length;
  const stained = state.board.tiles.filter((tile) => willBeCreep(state, tile));
  const thickest = bestBy(stained, thickness);
  const places = objectiveRule(state.setup).places(state);
  return stained.filter((tile) => tile === thickest || (places.includes(tile) && isVacant(state, tile)));
}

/** The few tiles on which a spell is tried. Spells of one target and area share theirs. */
export function spellAims(state: BattleState, temper: Temper): (spell: KnownSpell) => readonly Tile[] {
  const [mobs, friends] = [quarryOf(state, temper), friendsOf(state, state.banner)];
  const isAllowed = (aim: Tile) =>
    !temper.ignoresNests || !state.mobs.some((mob) => isNest(mob) && mob.tile === aim);
  let groups: Tile[] | undefined;
  let ground: Tile[] | undefined;
  return ({ target, area, once }) => {
    if (target !== "tile") return tilesOf(target === "mob" ? mobs : friends);
    if (area === "plus") groups ??= groupsOf([...friends, ...mobs], state.board.tiles.length);
    const aims = (area === "plus" && groups) || tilesOf([...friends, ...mobs]);
    if (!once.some(({ on }) => on === "ground")) return aims.filter(isAllowed);
    ground ??= groundOf(state);
    return [...aims, ...ground].filter(isAllowed);
  };
}
