import { type Point, SPREAD_STEPS } from "../core/grid.ts";
import { required } from "../core/required.ts";
import type { PuzzleAction } from "./actions.ts";
import { addMark, type Board, EXITS, emptyBoard, IMMUNE, maskOf, placeOf, put } from "./board/board.ts";
import {
  COLLECTIBLE,
  CURE,
  GAP,
  HOLE,
  OBSTACLE,
  type Piece,
  spreaderPiece,
  typeIndexOf,
  withDetail,
} from "./board/pieces.ts";
import type { LayoutCell } from "./layout.ts";
import type { Level, Reveal } from "./level.ts";
import type { PartySetup } from "./party/party.ts";
import { type SpreaderKind, type SpreadersFile, spreaderKind } from "./spreader-kinds.ts";

/** A kind of spreader as it behaves in one level. */
export interface SpreaderType {
  readonly type: string;
  readonly kind: SpreaderKind;
  readonly grace: number;
  readonly steps: readonly { readonly right: number; readonly down: number }[];
  readonly oneTarget: boolean;
  readonly onlyColours: readonly number[] | undefined;
  /** 0 if it never mutates. */
  readonly mutatesAfter: number;
  readonly mutatesInto: number;
}

interface Obstacle {
  readonly type: string;
  readonly fullHits: number;
  readonly hides: Reveal | undefined;
  readonly leaves: Piece;
}

/** A level, with all that can be worked out before a game starts. Share one between games. */
export interface PuzzleSetup {
  readonly level: Level;
  readonly bonus: boolean;
  readonly party: PartySetup | undefined;
  /** The level's. Every new tile reads it, which is quicker here. */
  readonly colours: number;
  /** The layout's pieces, with a gap wherever the colour is left to chance, and its `IMMUNE` and `EXITS` marks. */
  readonly board: Board;
  /** Every kind that can appear. The level's own comes first, as among the collectibles. */
  readonly spreaderTypes: readonly SpreaderType[];
  readonly collectibleTypes: readonly string[];
  /** By cell, row after row. */
  readonly obstacles: readonly (Obstacle | undefined)[];
  /** For each row, bit x says that it holds the lowest cell of column x. */
  readonly exits: readonly number[];
  /** Listing moves builds no action. Each row has its swaps to the right, then those down. Taps go by place. */
  readonly swaps: readonly PuzzleAction[];
  readonly taps: readonly PuzzleAction[];
}

export interface PuzzleOptions {
  /** Whether a win plays out its leftover moves for points. It does unless this is false. */
  readonly bonus?: boolean;
  /** Whether the layout's spreaders start with no grace. Those born later have theirs. */
  readonly awake?: boolean;
  readonly party?: PartySetup | undefined;
}

function spreaderTypesOf(level: Level, spreaders: SpreadersFile): SpreaderType[] {
  const drawn = level.layout.flat().flatMap((cell) => (cell.kind === "spreader" && cell.type) || []);
  const types = new Set([level.spreaderType, ...drawn]);
  // A set's iterator also visits what is added on the way, so this follows chains of mutation.
  for (const type of types) types.add(spreaderKind(spreaders, type).mutation?.into.toLowerCase() ?? type);
  return [...types].map((type, _, all) => {
    const kind = spreaderKind(spreaders, type);
    return {
      type,
      kind,
      grace: kind.grace ?? level.grace,
      steps: SPREAD_STEPS[kind.pattern].map(([right, down]) => ({ right, down })),
      oneTarget: kind.oneTarget,
      onlyColours: kind.onlyColors,
      mutatesAfter: kind.mutation?.afterMoves ?? 0,
      mutatesInto: all.indexOf(kind.mutation?.into.toLowerCase() ?? type),
    };
  });
}

function obstacleOf(cell: LayoutCell, level: Level, collectibleTypes: string[]): Obstacle | undefined {
  if (cell.kind !== "obstacle") return undefined;
  const type = cell.type ?? level.obstacleType;
  const hides = level.reveals.find((reveal) => reveal.type === type)?.leaves;
  const leaves =
    hides?.kind === "collectible"
      ? withDetail(COLLECTIBLE, collectibleTypes.indexOf(hides.type))
      : (hides?.colour ?? GAP);
  return { type, fullHits: cell.hits, hides, leaves };
}

function pieceOf(cell: LayoutCell, spreaderTypes: readonly SpreaderType[], awake: boolean): Piece {
  switch (cell.kind) {
    case "random":
    case "immune":
      return GAP;
    case "hole":
      return HOLE;
    case "cure":
      return CURE;
    case "collectible":
      return COLLECTIBLE;
    case "colour":
      return cell.colour;
    case "obstacle":
      return withDetail(OBSTACLE, cell.hits);
    case "spreader": {
      const spreaderType =
        cell.type === undefined ? 0 : spreaderTypes.findIndex(({ type }) => type === cell.type);
      const { grace } = required(spreaderTypes[spreaderType], "type of spreader");
      return spreaderPiece(spreaderType, GAP, awake ? 0 : grace, 0);
    }
  }
}

function swapsOfRow(row: readonly Point[]): PuzzleAction[] {
  return [
    ...row.map(([x, y]): PuzzleAction => ({ type: "swap", from: [x, y], to: [x + 1, y] })),
    ...row.map(([x, y]): PuzzleAction => ({ type: "swap", from: [x, y], to: [x, y + 1] })),
  ];
}

export function puzzleSetup(
  level: Level,
  spreaders: SpreadersFile,
  options: PuzzleOptions = {},
): PuzzleSetup {
  const { layout } = level;
  const spreaderTypes = spreaderTypesOf(level, spreaders);
  const hidden = level.reveals.flatMap(({ leaves }) => (leaves.kind === "collectible" ? leaves.type : []));
  const collectibleTypes = [...new Set([level.collectibleType, ...hidden])];
  const board = emptyBoard(level);
  for (const [y, row] of layout.entries()) {
    for (const [x, cell] of row.entries()) {
      const place = placeOf(board, x, y);
      put(board, place, pieceOf(cell, spreaderTypes, options.awake ?? false));
      if (cell.kind === "immune") addMark(board, IMMUNE, place);
      if (y === layout.findLastIndex((cells) => cells[x]?.kind !== "hole")) addMark(board, EXITS, place);
    }
  }
  const rows = layout.map((_, y) => Array.from({ length: board.stride }, (_, x): Point => [x, y]));
  return {
    level,
    bonus: options.bonus ?? true,
    party: options.party,
    colours: level.colours | 0,
    board,
    spreaderTypes,
    collectibleTypes,
    obstacles: layout.flat().map((cell) => obstacleOf(cell, level, collectibleTypes)),
    exits: layout.map((_, y) => maskOf(board, EXITS, y)),
    swaps: rows.flatMap(swapsOfRow),
    taps: rows.flat().map((at) => ({ type: "tap", at })),
  };
}

export function spreaderTypeOf(setup: PuzzleSetup, spreader: Piece): SpreaderType {
  return required(setup.spreaderTypes[typeIndexOf(spreader)], "type of spreader");
}

/** Obstacles never move, so the layout knows all about one but its hits left. */
export function obstacleAt(setup: PuzzleSetup, x: number, y: number): Obstacle {
  return required(setup.obstacles[y * setup.level.width + x], "obstacle in the layout");
}

/** The kinds that the layout holds, and all that they can turn into. */
export function typesInPlay({ level, spreaderTypes }: PuzzleSetup): SpreaderType[] {
  const types = level.layout
    .flat()
    .flatMap((cell) => (cell.kind === "spreader" ? (cell.type ?? level.spreaderType) : []));
  const found = new Set(spreaderTypes.filter(({ type }) => types.includes(type)));
  for (const spreaderType of found) found.add(spreaderTypes[spreaderType.mutatesInto] ?? spreaderType);
  return [...found];
}
