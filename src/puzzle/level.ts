import type { Size } from "../core/grid.ts";
import type { Problem } from "../core/problem.ts";
import { type Layout, parseLayout } from "./layout.ts";
import type { LevelFile } from "./level-file.ts";
import { reviewLevel } from "./review-level.ts";
import type { SpreadersFile } from "./spreader-kinds.ts";

export type Reveal =
  | { readonly kind: "colour"; readonly colour: number }
  | { readonly kind: "collectible"; readonly type: string };

export type Textures = readonly { readonly type: string; readonly files: readonly string[] }[];

/** A level that can be played. The types of obstacles, collectibles and spreaders are in lower case. */
export interface Level extends Size {
  /** Its file's name without the extension. */
  readonly name: string;
  readonly number: number;
  readonly title: string;
  readonly description: string;
  readonly layout: Layout;
  readonly colours: number;
  readonly maxMoves: number;
  readonly targetScore: number;
  readonly collectibleTarget: number;
  readonly collectibleType: string;
  readonly obstacleTarget: number;
  readonly obstacleType: string;
  readonly reveals: readonly { readonly type: string; readonly leaves: Reveal }[];
  readonly spreaderTarget: boolean;
  readonly spreaderType: string;
  readonly grace: number;
  readonly maxSpreaders: number;
  /** 0 is no limit. */
  readonly spreadLimit: number;
  readonly theme: string;
  readonly obstacleTextures: Textures;
  readonly spreaderTextures: Textures;
}

const USUAL_SIDE = 8;

function texturesOf(byType: LevelFile["hard_textures"] = {}): Textures {
  return Object.entries(byType).map(([type, files]) => ({ type: type.toLowerCase(), files }));
}

function revealsOf(file: LevelFile): Level["reveals"] {
  return Object.entries(file.hard_reveals ?? {}).map(([type, reveal]) => ({
    type: type.toLowerCase(),
    leaves:
      reveal.type === "tile"
        ? { kind: "colour", colour: reveal.value }
        : { kind: "collectible", type: (reveal.value ?? file.collectible_type).toLowerCase() },
  }));
}

function levelOf(file: LevelFile, name: string, layout: Layout): Level {
  const number = file.level_number ?? Number(/(\d{1,6})\D*$/.exec(name)?.[1] ?? 1);
  return {
    name,
    number,
    title: file.title ?? `Level ${number}`,
    description: file.description,
    width: layout[0]?.length ?? 0,
    height: layout.length,
    layout,
    colours: file.num_tile_types,
    maxMoves: file.max_moves,
    targetScore: file.target_score,
    collectibleTarget: file.collectible_target,
    collectibleType: file.collectible_type.toLowerCase(),
    obstacleTarget: file.unmovable_target,
    obstacleType: file.unmovable_type.toLowerCase(),
    reveals: revealsOf(file),
    spreaderTarget: Boolean(file.spreader_target),
    spreaderType: file.spreader_type.toLowerCase(),
    grace: file.spreader_grace_moves,
    maxSpreaders: file.max_spreaders,
    spreadLimit: file.spreader_spread_limit,
    theme: file.theme,
    obstacleTextures: texturesOf(file.hard_textures),
    spreaderTextures: texturesOf(file.spreader_textures),
  };
}

/** Gives a level unless a problem is an error. Warnings tell of what is legal but cannot work. */
export function checkLevel(
  file: LevelFile,
  name: string,
  spreaders: SpreadersFile,
): { level?: Level; problems: Problem[] } {
  const { grid_width: width, grid_height: height } = file;
  const written = file.layout ?? `${"0".repeat(width ?? USUAL_SIDE)}\n`.repeat(height ?? USUAL_SIDE);
  const { layout, problems: misdrawn } = parseLayout(written, { width, height });
  if (!layout) return { problems: misdrawn };
  const level = levelOf(file, name, layout);
  const problems = reviewLevel(level, file, spreaders);
  return problems.some((problem) => problem.severity === "error") ? { problems } : { level, problems };
}
