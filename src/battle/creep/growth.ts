import { SPREAD_STEPS } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { pick } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { distance, stepsFrom, type Tile, tileBeside, tilesAt } from "../board.ts";
import type { CreepKind } from "../content.ts";
import type { BattleEvent } from "../events.ts";
import { type Fighter, isStanding } from "../fighter.ts";
import { isCreep, layCreep } from "../ground.ts";
import { type BattleState, hasBanner } from "../state.ts";
import { figureOf } from "../traits/figures.ts";

export function creepKindOf({
  setup,
}: {
  setup: Pick<BattleState["setup"], "content" | "faction">;
}): CreepKind | undefined {
  return setup.content.creepKinds?.find(({ faction }) => faction === setup.faction);
}

/** The tiles that one source's creep can take next. */
class Front {
  readonly #state: BattleState;
  readonly #isFree: (tile: Tile) => boolean;
  readonly tiles = new Set<Tile>();

  constructor(state: BattleState, source: Fighter, isFree: (tile: Tile) => boolean) {
    this.#state = state;
    this.#isFree = (tile) => tile.open && !isCreep(state, tile) && isFree(tile);
    if (this.#isFree(source.tile)) this.tiles.add(source.tile);
    for (const tile of state.board.tiles)
      if (tile === source.tile || state.creep[tile.index] === source.id) this.growFrom(tile);
  }

  growFrom(tile: Tile): void {
    for (const step of SPREAD_STEPS[creepKindOf(this.#state)?.pattern ?? "orthogonal"]) {
      const next = tileBeside(this.#state.board, tile, step);
      if (next && Number.isFinite(next.stepsToBanner) && this.#isFree(next)) this.tiles.add(next);
    }
  }
}

type Choice = (front: readonly Tile[], nth: number) => Tile | undefined;

/** Adds up to `count` tiles to `taken`, each in the pattern from the source's creep or from those before it. */
function grow(
  state: BattleState,
  source: Fighter,
  count: number,
  taken: Map<Tile, number>,
  choose: Choice,
  isAllowed: (tile: Tile) => boolean = () => true,
): void {
  const front = new Front(state, source, (tile) => !taken.has(tile) && isAllowed(tile));
  for (let nth = 0; nth < count && front.tiles.size > 0; nth++) {
    const tile = choose([...front.tiles], nth);
    if (!tile) return;
    taken.set(tile, source.id);
    front.tiles.delete(tile);
    // One leap is as far as a round of steps.
    if (creepKindOf(state)?.pattern !== "knight") front.growFrom(tile);
  }
}

function listed(taken: ReadonlyMap<Tile, number>): BattleState["hatched"] {
  return [...taken].map(([tile, by]) => ({ tile: tile.index, by }));
}

/** Creep reaches for the captives, else for the banner, else for the squads. */
function luresOf(state: BattleState): Tile[] {
  if (state.captives.length > 0) return tilesAt(state.board, state.captives);
  return hasBanner(state) ? [state.banner.tile] : state.squads.filter(isStanding).map(({ tile }) => tile);
}

/** Shows what the creep takes at the end of this round. By turns it thickens around its source and reaches out. */
export function hatchCreep(state: BattleState, emit?: Emit<BattleEvent>): void {
  const sources = state.mobs.filter((mob) => figureOf(state, mob, "spread") > 0);
  if (sources.length === 0) return;
  const stepsToLure = stepsFrom(state.board.tiles, luresOf(state));
  const scattered = creepKindOf(state)?.scattered;
  const taken = new Map<Tile, number>();
  for (const source of sources) {
    grow(state, source, figureOf(state, source, "spread"), taken, (front, nth) => {
      if (nth % 2 === 0)
        return bestBy(front, (tile) => -stepsToLure(tile) - distance(tile, source.tile) / 100);
      if (scattered) return pick(state.random, front);
      return bestBy(front, (tile) => -distance(tile, source.tile) - stepsToLure(tile) / 100);
    });
  }
  state.hatched = listed(taken);
  if (taken.size > 0) emit?.({ type: "creep_hatched", tiles: [...taken.keys()].map(({ point }) => point) });
}

/** Squads and captives start at least this many steps from any creep. */
const CLEAR_STEPS = 3;

/** The creep that is there before the battle: more, the deeper in blight it is fought. */
export function seedCreep(state: BattleState): void {
  const { content, blightDepth = 0 } = state.setup;
  const { startTiles, deepTiles } = content.settings.creep;
  const count = startTiles + Math.round(deepTiles * blightDepth);
  const spared = stepsFrom(state.board.tiles, [
    state.board.banner,
    ...luresOf(state).slice(0, state.captives.length),
  ]);
  const taken = new Map<Tile, number>();
  for (const source of state.mobs) {
    const nearest: Choice = (front) => bestBy(front, (tile) => -distance(tile, source.tile));
    grow(state, source, count, taken, nearest, (tile) => tile === source.tile || spared(tile) >= CLEAR_STEPS);
  }
  layCreep(state, listed(taken));
}
