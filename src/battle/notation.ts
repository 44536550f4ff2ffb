import { createRandom } from "../core/random.ts";
import { required } from "../core/required.ts";
import { SYMBOLS } from "../maps/notation.ts";
import { createBoard, type Tile } from "./board.ts";
import { fightingStyleOf } from "./content.ts";
import { MARKERS, readDrawnMap } from "./field/drawn.ts";
import { belongsToWave, createFighter } from "./fighter.ts";
import { isCreep, isDug, layCreep, WILD, willBeCreep } from "./ground.ts";
import type { BattleSetup } from "./setup.ts";
import { emptyField } from "./start.ts";
import { type BattleState, fighterAt } from "./state.ts";

/** The `mob_id` that each letter stands for. Any letter will do but B, O and x. */
export type MobLetters = Readonly<Record<string, string>>;

const MARK = "!";
const UNNAMED_MOB = "m";

const HATCHED = "/";
const BLAST = "^";

function groundSymbol(state: BattleState, tile: Tile): string {
  const { index } = tile;
  if (state.blasts.some((blast) => blast.tile === index)) return BLAST;
  if (isDug(state, tile)) return SYMBOLS.pit;
  if (state.captives.includes(index)) return MARKERS.captive;
  if (state.exits.includes(index)) return MARKERS.exit;
  if (state.chests.includes(index)) return MARKERS.chest;
  if (isCreep(state, tile)) return MARKERS.creep;
  return willBeCreep(state, tile) ? HATCHED : SYMBOLS[tile.ground];
}

function formatTile(state: BattleState, tile: Tile, letters: MobLetters): string {
  const fighter = fighterAt(state, tile);
  const ground = groundSymbol(state, tile);
  const under = ground === SYMBOLS.floor ? "" : ground;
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

/** The ground of a drawing, and who stands where. Any number of battles can share it. */
export function parseDrawing(text: string, mobLetters: readonly string[]) {
  const rows = text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const isFighter = (cell: string) => /^\d/.test(cell) || mobLetters.includes(cell.charAt(0));
  const groundOf = (cell: string) => (isFighter(cell) ? cell.slice(1) || SYMBOLS.floor : cell);
  const ground = rows.map((row) => row.map(groundOf).join(""));
  const field = readDrawnMap({ rows: ground, look: "tactical_biome" }, "grassland");
  return {
    board: createBoard(field.map),
    captives: field.marked("captive"),
    exits: field.marked("exit"),
    chests: field.marked("chest"),
    creep: field.marked("creep").map((tile) => ({ tile, by: WILD })),
    symbols: rows.flat().map((cell) => cell.charAt(0)),
  };
}

/**
 * A position in round 1, drawn as `formatBattle` does but without marks, and with `x` for a spawn tile. Its mobs are
 * the setup's first wave, in reading order, and have not shown their intents. A squad that is not drawn is down.
 */
export function parseBattle(text: string, setup: BattleSetup, letters: MobLetters, seed = 0): BattleState {
  return battleOn(parseDrawing(text, Object.keys(letters)), setup, letters, seed);
}

export function battleOn(
  { board, captives, exits, chests, creep, symbols }: ReturnType<typeof parseDrawing>,
  setup: BattleSetup,
  letters: MobLetters,
  seed = 0,
): BattleState {
  const state = emptyField(setup, board, createRandom(seed));
  state.captives = captives;
  state.exits = exits;
  state.chests = chests;
  state.goal = setup.goals?.choices[0]?.id;
  layCreep(state, creep);
  for (const squad of state.squads) {
    const tile = board.tiles[symbols.indexOf(String(squad.id))];
    if (tile) squad.tile = tile;
    else squad.health = 0;
  }
  const nest = fightingStyleOf(setup.content, setup.faction)?.nest;
  const kinds = new Map<string | undefined, string>(Object.entries(letters));
  const drawn = board.tiles.filter(({ index }) => kinds.has(symbols[index]));
  state.mobs = drawn.map((tile) => {
    const kind = required(kinds.get(symbols[tile.index]), "kind of mob");
    const duty = kind === nest ? "nest" : "ranks";
    return createFighter(state.nextId++, state.roster.mob({ kind, wave: 0, duty }), tile, { duty });
  });
  const first = state.mobs.find(belongsToWave);
  if (first && setup.objective?.id === "leader") first.duty = "leader";
  if (first) state.stages = state.stages.with(0, "started");
  state.round = 1;
  state.waveRound = 1;
  return state;
}
