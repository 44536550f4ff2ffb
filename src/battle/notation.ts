import { createRandom } from "../core/random.ts";
import { required } from "../core/required.ts";
import { parseMap, SYMBOLS } from "../maps/notation.ts";
import { createBoard, type Tile } from "./board.ts";
import { createFighter } from "./fighter.ts";
import type { BattleSetup } from "./setup.ts";
import { emptyField } from "./start.ts";
import { type BattleState, fighterAt } from "./state.ts";

/** The `mob_id` that each letter stands for. Any letter will do but B, O and x. */
export type MobLetters = Readonly<Record<string, string>>;

const MARK = "!";
const UNNAMED_MOB = "m";

function formatTile(state: BattleState, tile: Tile, letters: MobLetters): string {
  const fighter = fighterAt(state, tile);
  const ground = SYMBOLS[tile.ground];
  const under = tile.ground === "floor" ? "" : ground;
  if (!fighter) return state.marks.some((mark) => mark.tile === tile) ? MARK + under : ground;
  const { side, kind } = fighter.profile;
  if (side === "mob")
    return (Object.keys(letters).find((letter) => letters[letter] === kind) ?? UNNAMED_MOB) + under;
  return (side === "banner" ? SYMBOLS.banner : fighter.id) + under;
}

/** A row a line: `.` floor, `#` wall, `+` cover, `O` pit, `B` banner, `1` a squad, `m` a mob, `!` a mark, `1+` in cover. */
export function formatBattle(state: BattleState, letters: MobLetters = {}): string {
  const { tiles, map } = state.board;
  const cells = tiles.map((tile) => formatTile(state, tile, letters));
  return Array.from({ length: map.height }, (_, y) =>
    cells.slice(y * map.width, (y + 1) * map.width).join(" "),
  ).join("\n");
}

/**
 * A position in round 1, drawn as `formatBattle` does but without marks, and with `x` for a spawn tile. Its mobs are
 * the setup's first wave, in reading order, and have not shown their intents. A squad that is not drawn is down.
 */
export function parseBattle(text: string, setup: BattleSetup, letters: MobLetters, seed = 0): BattleState {
  const rows = text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const isFighter = (cell: string) => /^\d/.test(cell) || Object.hasOwn(letters, cell.charAt(0));
  const groundOf = (cell: string) => (isFighter(cell) ? cell.slice(1) || SYMBOLS.floor : cell);
  const { landmarks, ...map } = parseMap(rows.map((row) => row.map(groundOf).join("")).join("\n"));
  const drawn = (kind: string) => landmarks.filter((landmark) => landmark.kind === kind).map(({ at }) => at);
  const banner = required(drawn("banner")[0], "banner: draw a B");
  const board = createBoard({
    ...map,
    generator: "tactical_biome",
    biome: "grassland",
    banner,
    spawns: drawn("spawn"),
  });
  const state = emptyField(setup, board, createRandom(seed));
  const symbols = rows.flat().map((cell) => cell.charAt(0));
  for (const squad of state.squads) {
    const tile = board.tiles[symbols.indexOf(String(squad.id))];
    if (tile) squad.tile = tile;
    else squad.health = 0;
  }
  state.mobs = board.tiles.flatMap((tile) => {
    const kind = Object.entries(letters).find(([letter]) => letter === symbols[tile.index])?.[1];
    return kind === undefined
      ? []
      : [createFighter(state.nextId++, state.roster.mob({ kind, wave: 0 }), tile)];
  });
  if (state.mobs.length > 0) state.stages = state.stages.with(0, "started");
  state.round = 1;
  state.waveRound = 1;
  return state;
}
