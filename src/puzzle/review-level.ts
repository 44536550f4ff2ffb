import type { Problem } from "../core/problem.ts";
import { createRandom, pick } from "../core/random.ts";
import { counted } from "../core/words.ts";
import { cellsIn, coloursIn, countOf, maskOf, pointsWhere, pointsWith } from "./board/board.ts";
import { dealOpening } from "./board/dealing.ts";
import { CURE, GAP, HOLE, OBSTACLE, SPREADER } from "./board/pieces.ts";
import type { Level } from "./level.ts";
import { HIGHEST_TARGET, type LevelFile } from "./level-file.ts";
import { puzzleRules } from "./rules.ts";
import { type PuzzleSetup, puzzleSetup } from "./setup.ts";
import { findKind, type SpreadersFile } from "./spreader-kinds.ts";
import { collectiblesDue } from "./state.ts";

/** The least that a swap scores. */
const PLAIN_MATCH = 330;
/** How many times the pace of the luckiest random game is taken to be out of anyone's reach. */
const SKILL = 4;
const SAMPLE = { games: 20, moves: 30 };

function warning(field: keyof LevelFile, message: string): Problem {
  return { severity: "warning", path: [field], message };
}

function hasThreeInLine({ board, level }: PuzzleSetup): boolean {
  const open = (y: number) => (y < board.height ? ~maskOf(board, HOLE, y) & ((1 << board.width) - 1) : 0);
  const threes = (y: number) => open(y) & (((open(y) >> 1) & (open(y) >> 2)) | (open(y + 1) & open(y + 2)));
  return level.layout.some((_, y) => threes(y) !== 0);
}

/** Cells with nothing but holes in their row and column: no match or arrow ever reaches them. */
function stranded({ board, level: { layout } }: PuzzleSetup, face: number) {
  const alone = (line: readonly ({ kind: string } | undefined)[]) =>
    line.filter((cell) => cell?.kind !== "hole").length === 1;
  return pointsWith(board, face).filter(
    ([x, y]) => alone(layout[y] ?? []) && alone(layout.map((row) => row[x])),
  );
}

/** A score has no strict ceiling, so this is judged from seeded games. */
function scoreWithinReach(level: Level, spreaders: SpreadersFile): number {
  const maxMoves = Math.min(level.maxMoves, SAMPLE.moves);
  const endless = puzzleSetup({ ...level, maxMoves, targetScore: HIGHEST_TARGET }, spreaders);
  const random = createRandom(0, "bot");
  let reach = 0;
  for (let game = 0; game < SAMPLE.games && reach < level.targetScore; game++) {
    const state = puzzleRules.start(endless, game);
    while (!state.outcome) puzzleRules.play(state, pick(random, puzzleRules.actions(state)));
    reach = Math.max(reach, (SKILL * state.score * level.maxMoves) / maxMoves);
  }
  return reach;
}

function* reviewScore(level: Level, spreaders: SpreadersFile): Generator<Problem> {
  const { targetScore, maxMoves } = level;
  if (targetScore === 0)
    yield warning("target_score", "The only goal is a score of 0, so any first move wins.");
  if (targetScore <= SKILL * PLAIN_MATCH * maxMoves) return;
  const reach = scoreWithinReach(level, spreaders);
  if (targetScore <= reach) return;
  yield warning(
    "target_score",
    `target_score ${targetScore} is more than this board can give in ${counted(maxMoves, "move")}: the best of ` +
      `${SAMPLE.games} random games comes to ${Math.round(reach / SKILL)}. Lower it or add moves.`,
  );
}

function* reviewTargets(setup: PuzzleSetup): Generator<Problem> {
  const { level, board } = setup;
  const obstacles = countOf(board, OBSTACLE) - stranded(setup, OBSTACLE).length;
  if (level.obstacleTarget > obstacles) {
    yield warning(
      "unmovable_target",
      `unmovable_target is ${level.obstacleTarget}, but the layout has ${counted(obstacles, "obstacle")} ` +
        "within reach, so the level cannot be won.",
    );
  }
  const due = collectiblesDue(setup, board, 0);
  if (due > pointsWhere(board, (_, band) => coloursIn(board, band) | cellsIn(board, GAP, band)).length) {
    yield warning(
      "collectible_target",
      `collectible_target ${level.collectibleTarget} is more than the board holds: the next ${due} new tiles ` +
        "will all be collectibles, and the colours will run out.",
    );
  }
}

function* reviewSpreaderGoal(setup: PuzzleSetup): Generator<Problem> {
  const { level, board } = setup;
  if (countOf(board, SPREADER) === 0) {
    yield warning(
      "spreader_target",
      "spreader_target is set, but the layout has no spreader (S), so any first move wins.",
    );
  }
  for (const [x, y] of countOf(board, CURE) === 0 ? stranded(setup, SPREADER) : []) {
    yield warning(
      "layout",
      `No match or arrow can reach the spreader in row ${y + 1}, column ${x + 1}, so the level cannot be won.`,
    );
  }
  const ignored = (field: keyof LevelFile) =>
    warning(field, `${field} is ignored: with spreader_target, clearing the spreaders is the only goal.`);
  if (level.collectibleTarget > 0) yield ignored("collectible_target");
  if (level.obstacleTarget > 0) yield ignored("unmovable_target");
}

function* reviewSpreading(
  { level, board, spreaderTypes }: PuzzleSetup,
  spreaders: SpreadersFile,
): Generator<Problem> {
  const count = countOf(board, SPREADER);
  if (count === 0) {
    if (level.layout.flat().some(({ kind }) => kind === "cure" || kind === "immune")) {
      yield warning(
        "layout",
        "Cures (+) and immune cells (I) do nothing in a layout without a spreader (S).",
      );
    }
    return;
  }
  if (count > level.maxSpreaders) {
    yield warning(
      "max_spreaders",
      `The layout has ${counted(count, "spreader")}, more than max_spreaders (${level.maxSpreaders}), so none can spread at first.`,
    );
  }
  for (const { type, kind } of spreaderTypes) {
    const field = type === level.spreaderType ? "spreader_type" : "layout";
    if (kind.onlyColors?.every((colour) => colour > level.colours)) {
      yield warning(
        field,
        `"${type}" spreads only onto colours that are beyond num_tile_types (${level.colours}).`,
      );
    }
    if (!findKind(spreaders, type) && !level.spreaderTextures.some((textures) => textures.type === type)) {
      const message = `spreaders.json has no kind "${type}", so it spreads the plain way.`;
      yield { severity: "note", path: [field], message };
    }
  }
}

function* reviewCells({ level, obstacles }: PuzzleSetup, file: LevelFile): Generator<Problem> {
  const beyond = (colour: number) =>
    `colour ${colour} is beyond num_tile_types (${level.colours}), so no new tile will ever match it.`;
  for (const [y, row] of level.layout.entries()) {
    const stray = row.find((cell) => cell.kind === "colour" && cell.colour > level.colours);
    if (stray?.kind === "colour") yield warning("layout", `In row ${y + 1}, ${beyond(stray.colour)}`);
  }
  for (const [type, reveal] of Object.entries(file.hard_reveals ?? {})) {
    const path = ["hard_reveals", type];
    if (!obstacles.some((obstacle) => obstacle?.type === type.toLowerCase())) {
      yield {
        severity: "warning",
        path,
        message: `The layout has no obstacle of type "${type}" to reveal this.`,
      };
    } else if (reveal.type === "tile" && reveal.value > level.colours) {
      yield { severity: "warning", path, message: `The revealed ${beyond(reveal.value)}` };
    }
  }
}

/** An error if the level has no opening move; otherwise warnings of what is legal but cannot work. */
export function reviewLevel(level: Level, file: LevelFile, spreaders: SpreadersFile): Problem[] {
  const setup = puzzleSetup(level, spreaders);
  if (!dealOpening(setup.board, level.colours, createRandom(0))) {
    const cause = hasThreeInLine(setup)
      ? "no swap can line up three of a colour, however the random cells fall"
      : "it has no three cells in line";
    return [
      { severity: "error", path: ["layout"], message: `The layout can have no opening move: ${cause}.` },
    ];
  }
  const hasTargets = level.collectibleTarget + level.obstacleTarget > 0;
  const otherGoal = hasTargets ? reviewTargets(setup) : reviewScore(level, spreaders);
  return [
    ...(level.spreaderTarget ? reviewSpreaderGoal(setup) : otherGoal),
    ...reviewSpreading(setup, spreaders),
    ...reviewCells(setup, file),
  ];
}
