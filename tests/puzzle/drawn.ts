import { expect } from "vitest";
import type { Point } from "../../src/core/grid.ts";
import { createRandom } from "../../src/core/random.ts";
import { required } from "../../src/core/required.ts";
import type { PuzzleAction } from "../../src/puzzle/actions.ts";
import type { PuzzleEvent } from "../../src/puzzle/events.ts";
import { checkLevel, type Level } from "../../src/puzzle/level.ts";
import { type LevelFile, levelFileSchema } from "../../src/puzzle/level-file.ts";
import { formatBoard } from "../../src/puzzle/notation.ts";
import { newParty, type PartySetup } from "../../src/puzzle/party/party.ts";
import { puzzleRules } from "../../src/puzzle/rules.ts";
import { puzzleSetup } from "../../src/puzzle/setup.ts";
import { spreadersFileSchema } from "../../src/puzzle/spreader-kinds.ts";
import type { PuzzleState } from "../../src/puzzle/state.ts";

export const KINDS = spreadersFileSchema.parse({
  kinds: [
    { id: "virus" },
    { id: "blood" },
    { id: "lava" },
    { id: "fast", grace: 1 },
    { id: "slow", grace: 3 },
    { id: "picky", onlyColors: [1, 2] },
    { id: "random", oneTarget: true },
    { id: "diagonal", pattern: "diagonal" },
    { id: "knight", pattern: "knight" },
    { id: "egg", mutation: { into: "diagonal", afterMoves: 2 } },
  ],
});

export function check(file: Partial<LevelFile>, name = "level") {
  return checkLevel(levelFileSchema.parse(file), name, KINDS);
}

export function levelFrom(file: Partial<LevelFile>): Level {
  const { level, problems } = check(file);
  return required(level, `level: ${problems.map(({ message }) => message).join(" ")}`);
}

function layoutWord(word: string): string {
  if (word.startsWith("i")) return "I";
  if (word.startsWith("S")) return word.replace(/^S[^:]*/, "S");
  return /^[HX]/.test(word) ? word : "0";
}

/**
 * A game in the position drawn, in the engine's notation, with two additions: `i` before a word puts it on an
 * immune cell, and an obstacle may name its type. The score target is out of reach unless it is set.
 */
export function puzzleFrom(
  drawing: string,
  settings: Partial<LevelFile> = {},
  party?: PartySetup,
): PuzzleState {
  const rows = drawing
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => row.split(/ +/));
  const layout = rows.map((row) => row.map(layoutWord).join(" "));
  const setup = puzzleSetup(levelFrom({ target_score: 20_000, ...settings, layout }), KINDS, { party });
  const board = rows.map((row) => row.map((word) => word.replace(/^i/, "").replace(/^(H\d+):.*/, "$1")));
  const tally = { movesUsed: 0, score: 0, collected: 0, obstaclesBroken: 0, spreadersCleared: 0 };
  return puzzleRules.restore(
    { ...tally, board, random: createRandom(1).getState(), ending: null, party: party && newParty(party) },
    setup,
  );
}

export const swap = (from: Point, to: Point): PuzzleAction => ({ type: "swap", from, to });
export const tap = (at: Point): PuzzleAction => ({ type: "tap", at });

export function play(game: PuzzleState, action: PuzzleAction): PuzzleEvent[] {
  const events: PuzzleEvent[] = [];
  expect(puzzleRules.play(game, action, (event) => events.push(event))).toBeUndefined();
  return events;
}

export function only<Type extends PuzzleEvent["type"]>(type: Type, events: readonly PuzzleEvent[]) {
  return events.filter((event): event is Extract<PuzzleEvent, { type: Type }> => event.type === type);
}

export function firstWave(game: PuzzleState, action: PuzzleAction) {
  return required(only("wave", play(game, action))[0], "wave");
}

export function wordAt(game: PuzzleState, [x, y]: Point): string | undefined {
  return formatBoard(game).split("\n")[y]?.split(" ")[x];
}
