import { bestBy } from "../../core/order.ts";
import { distance, stepsTo, type Tile, tileOf, tilesAt } from "../board.ts";
import { isMob, isStanding } from "../fighter.ts";
import { isDug } from "../ground.ts";
import { tradePlaces } from "../movement.ts";
import { type BattleState, fighterAt } from "../state.ts";
import { type ObjectiveRule, objectiveOf, winIfUnopposed, won } from "./rule.ts";

/** The wagon rolls only with a squad this near. */
export const ESCORT_RANGE = 2;

export function isEscorted({ squads, banner }: BattleState): boolean {
  return squads.some((squad) => isStanding(squad) && distance(squad.tile, banner.tile) <= ESCORT_RANGE);
}

function onwardFrom({ board, exits }: BattleState, from: Tile): Tile[] {
  const stepsLeft = stepsTo(board, exits);
  return from.exits.filter((tile) => stepsLeft(tile) < stepsLeft(from));
}

/** The wagon never turns back, so it takes no way that dug pits have closed. */
function leadsOut(state: BattleState, from: Tile): boolean {
  if (state.dugPits.length === 0) return true;
  const found = new Set([from]);
  for (const tile of found) {
    if (isDug(state, tile)) continue;
    if (state.exits.includes(tile.index)) return true;
    for (const next of onwardFrom(state, tile)) found.add(next);
  }
  return false;
}

function nextTile(state: BattleState, from: Tile, isOpen: (tile: Tile) => boolean): Tile | undefined {
  const onward = onwardFrom(state, from).filter((tile) => isOpen(tile) && leadsOut(state, tile));
  const exit = tileOf(state.board, state.exits[0] ?? from.index);
  const offLine = ({ x, y }: Tile) => Math.max(Math.abs(x - exit.x), Math.abs(y - exit.y));
  return bestBy(onward, (tile) => -offLine(tile));
}

/** The way that the wagon takes if nothing stands in it, without the tile that it is on. */
export function wagonRoute(state: BattleState): Tile[] {
  const route: Tile[] = [];
  const after = (tile: Tile) => nextTile(state, tile, () => true);
  for (let tile = after(state.banner.tile); tile; tile = after(tile)) route.push(tile);
  return route;
}

/** The banner is a wagon. A mob in its way stops it, and a squad steps behind it. */
export const escort: ObjectiveRule = {
  guards: true,
  endRound(state, emit) {
    const { banner: wagon } = state;
    if (!isStanding(wagon) || !isEscorted(state)) return;
    const isOpen = (tile: Tile) => {
      const there = fighterAt(state, tile);
      return !(there && isMob(there));
    };
    for (let steps = objectiveOf(state.setup).wagonSteps; steps > 0; steps--) {
      const tile = nextTile(state, wagon.tile, isOpen);
      if (!tile) return;
      const squad = fighterAt(state, tile);
      if (squad) {
        tradePlaces(wagon, squad, emit);
        continue;
      }
      emit?.({ type: "moved", id: wagon.id, path: [wagon.tile.point, tile.point] });
      wagon.tile = tile;
    }
  },
  judge: (state) =>
    state.exits.includes(state.banner.tile.index) ? won("wagon arrived") : winIfUnopposed(state),
  progress({ board, exits, banner }) {
    const stepsLeft = stepsTo(board, exits);
    const of = stepsLeft(board.banner);
    return { done: of - stepsLeft(banner.tile), of, unit: "steps" };
  },
  places: ({ board, exits }) => tilesAt(board, exits),
};
