import { type Board, emptyBoard, pieceAt, placeOf, put } from "./board/board.ts";
import {
  ageOf,
  COLLECTIBLE,
  coveredBy,
  detailOf,
  faceOf,
  GAP,
  graceOf,
  HOLE,
  OBSTACLE,
  type Piece,
  SPREADER,
  spreaderPiece,
  typeIndexOf,
  withDetail,
} from "./board/pieces.ts";
import { type PuzzleSetup, spreaderTypeOf } from "./setup.ts";

// A position in words, one a cell. What the level or its layout already says is left out.
//
//   1-6  colour    X  hole    _  gap    +  cure    - | *  row, column and four-way arrow
//   C, C:gem       collectible
//   H2             obstacle with two hits left
//   S3~1^4:lava    spreader that covers colour 3, has grace 1, has lived 4 moves and is of that kind

/** By face. */
const SIGNS = [..."X123456-|*C+_HS"];

function formatPiece(setup: PuzzleSetup, piece: Piece): string {
  const sign = SIGNS[faceOf(piece)] ?? "";
  const detail = detailOf(piece);
  if (faceOf(piece) === OBSTACLE) return `${sign}${detail}`;
  if (faceOf(piece) === COLLECTIBLE && detail > 0) return `${sign}:${setup.collectibleTypes[detail]}`;
  if (faceOf(piece) !== SPREADER) return sign;
  const spreaderType = spreaderTypeOf(setup, piece);
  return [
    sign,
    coveredBy(piece) === GAP ? "" : coveredBy(piece),
    graceOf(piece) === spreaderType.grace ? "" : `~${graceOf(piece)}`,
    ageOf(piece) === 0 ? "" : `^${ageOf(piece)}`,
    typeIndexOf(piece) === 0 ? "" : `:${spreaderType.type}`,
  ].join("");
}

function parseSpreader(setup: PuzzleSetup, word: string): Piece | undefined {
  const parts = /^S([1-6])?(?:~(\d\d?))?(?:\^(\d\d?))?(?::(.+))?$/s.exec(word);
  if (!parts) return undefined;
  const [, covered = GAP, grace, age = 0, type] = parts;
  const index =
    type === undefined ? 0 : setup.spreaderTypes.findIndex((spreaderType) => spreaderType.type === type);
  const spreaderType = setup.spreaderTypes[index];
  if (!spreaderType || Number(age) >= Math.max(1, spreaderType.mutatesAfter)) return undefined;
  return spreaderPiece(index, Number(covered), Number(grace ?? spreaderType.grace), Number(age));
}

function parsePiece(setup: PuzzleSetup, word: string): Piece | undefined {
  if (word.startsWith("S")) return parseSpreader(setup, word);
  if (word.startsWith("H"))
    return /^H[1-9]\d?$/.test(word) ? withDetail(OBSTACLE, Number(word.slice(1))) : undefined;
  if (!word.startsWith("C:")) return SIGNS.includes(word) ? SIGNS.indexOf(word) : undefined;
  const type = setup.collectibleTypes.indexOf(word.slice(2));
  return type < 0 ? undefined : withDetail(COLLECTIBLE, type);
}

/** Holes stay as the layout drew them, and an obstacle can only have lost hits. */
function fitsLayout(piece: Piece, drawn: Piece): boolean {
  if (piece === HOLE || drawn === HOLE) return piece === drawn;
  return faceOf(piece) !== OBSTACLE || (faceOf(drawn) === OBSTACLE && detailOf(piece) <= detailOf(drawn));
}

/** `words[y][x]`. */
export function wordsOf({ setup, board }: { setup: PuzzleSetup; board: Board }): string[][] {
  return setup.level.layout.map((row, y) => row.map((_, x) => formatPiece(setup, pieceAt(board, x, y))));
}

/** Throws unless the words are a position of this level. */
export function boardFromWords(words: readonly (readonly string[])[], setup: PuzzleSetup): Board {
  const { width, height } = setup.level;
  if (words.length !== height || words.some((row) => row.length !== width)) {
    throw new Error(`The board is not ${width} by ${height}`);
  }
  const board = emptyBoard(setup.level);
  for (const [y, row] of words.entries()) {
    for (const [x, word] of row.entries()) {
      const piece = parsePiece(setup, word);
      if (piece === undefined || !fitsLayout(piece, pieceAt(setup.board, x, y))) {
        throw new Error(`Row ${y + 1}, column ${x + 1} of this level cannot hold "${word}"`);
      }
      put(board, placeOf(board, x, y), piece);
    }
  }
  return board;
}

export function formatBoard(position: { setup: PuzzleSetup; board: Board }): string {
  return wordsOf(position)
    .map((row) => row.join(" "))
    .join("\n");
}
