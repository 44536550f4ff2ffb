import { bestBy } from "../../core/order.ts";
import { chance, pick, shuffled } from "../../core/random.ts";
import { distance, stepsFrom, type Tile, tileOf, tilesAt } from "../board.ts";
import { fightingStyleOf } from "../content.ts";
import { seedCreep } from "../creep/growth.ts";
import { goalProgress } from "../goals.ts";
import { isVacant, layCreep, WILD } from "../ground.ts";
import { wagonRoute } from "../objectives/escort.ts";
import { objectiveOf } from "../objectives/rule.ts";
import type { BattleState } from "../state.ts";
import { spawn } from "../waves/spawning.ts";
import type { Field, Marker } from "./drawn.ts";

/** Things this far apart are apart enough, and the seed decides between such tiles. */
const APART = 4;
const WAY_OUT_TILES = 5;
const NEST_STEPS_IN_A_HOLD = { least: 4, most: 6 };

interface Band {
  readonly least: number;
  readonly most: number;
}

/** Gives each thing of a battle a tile of its own: those that were drawn for it, and then the best that are left. */
class Places {
  readonly #state: BattleState;
  readonly #field: Field;
  readonly #taken: Tile[] = [];

  constructor(state: BattleState, field: Field) {
    this.#state = state;
    this.#field = field;
  }

  keepClear(tiles: readonly Tile[]): void {
    this.#taken.push(...tiles);
  }

  /** Within `band` steps of the squads if it can be, and apart from all that has a place. */
  take(marker: Marker, count: number, band: Band): number[] {
    const state = this.#state;
    if (count === 0) return [];
    const isFree = (tile: Tile) =>
      isVacant(state, tile) && Number.isFinite(tile.stepsToBanner) && !this.#taken.includes(tile);
    const drawn = this.#field.marked(marker);
    const deadly = marker === "captive" ? this.#field.marked("creep") : [];
    const tiles = shuffled(state.random, state.board.tiles);
    const worth = (tile: Tile) => {
      if (drawn.includes(tile.index)) return Number.MAX_SAFE_INTEGER;
      if (deadly.includes(tile.index)) return Number.MIN_SAFE_INTEGER;
      const outside = Math.max(0, band.least - tile.stepsToBanner, tile.stepsToBanner - band.most);
      const room = Math.min(APART, ...this.#taken.map((other) => distance(tile, other)));
      return room - 2 * outside - (tile.ground === "floor" ? 0 : APART);
    };
    const found: number[] = [];
    while (found.length < count) {
      const tile = bestBy(tiles.filter(isFree), worth);
      if (!tile) break;
      this.#taken.push(tile);
      found.push(tile.index);
    }
    return found;
  }
}

/** A wagon needs one tile, and squads need room. */
function wayOut(state: BattleState, field: Field): number[] {
  const { board, setup } = state;
  const { id, distance: farSide } = objectiveOf(setup);
  const drawn = field.marked("exit");
  const least = id === "escort" ? 1 : state.squads.length;
  if (drawn.length >= least) return drawn;
  const within = board.tiles.filter((tile) => tile.open && tile.stepsToBanner <= farSide);
  const end =
    bestBy(within, (tile) => tile.stepsToBanner + tile.x / 2 + tile.exits.length / 4) ?? board.banner;
  const steps = stepsFrom(board.tiles, [drawn[0] === undefined ? end : tileOf(board, drawn[0])]);
  return board.tiles
    .filter((tile) => tile.open && Number.isFinite(steps(tile)))
    .sort(
      (first, second) =>
        steps(first) - steps(second) ||
        second.stepsToBanner - first.stepsToBanner ||
        first.index - second.index,
    )
    .slice(0, id === "escort" ? 1 : WAY_OUT_TILES)
    .map(({ index }) => index);
}

function plantNests(state: BattleState, places: Places): void {
  const { content, faction, defence } = state.setup;
  const { id, nests, distance: most } = objectiveOf(state.setup);
  const kind = fightingStyleOf(content, faction)?.nest;
  if (kind === undefined) return;
  const band = id === "hold" || defence ? NEST_STEPS_IN_A_HOLD : { least: 4, most };
  for (const index of places.take("nest", nests, band)) {
    const tile = tileOf(state.board, index);
    spawn(state, { kind, wave: 0, duty: "nest", rising: false, tile }, tile);
  }
}

/** Sets the optional goal, and puts on the board all that it and the objective need. */
export function furnish(state: BattleState, field: Field): void {
  const { setup, random, board } = state;
  const { id, distance: most, captives, spareCaptives } = objectiveOf(setup);
  const places = new Places(state, field);
  if (setup.goals && chance(random, setup.goals.share)) state.goal = pick(random, setup.goals.choices).id;
  if (id === "escort" || id === "escape") state.exits = wayOut(state, field);
  places.keepClear(id === "escort" ? wagonRoute(state) : tilesAt(board, state.exits));
  if (id === "leader") state.leaderPosts = places.take("leader", 1, { least: most - 1, most });
  if (id === "rescue") state.captives = places.take("captive", captives + spareCaptives, { least: 5, most });
  plantNests(state, places);
  const goal = goalProgress(state)?.goal;
  if (goal?.deed === "chest") state.chests = places.take("chest", goal.count, { least: 5, most: 7 });
  layCreep(
    state,
    field.marked("creep").map((tile) => ({ tile, by: WILD })),
  );
  if (state.mobs.length > 0) seedCreep(state);
}
