import { clamp } from "../../core/numbers.ts";
import { between, chance, pick, type Random } from "../../core/random.ts";
import { required } from "../../core/required.ts";
import { type Recipe, recipeSchema } from "../../puzzle/recipe.ts";
import { SHAPES } from "../../puzzle/shapes.ts";
import type { SpreaderKind, SpreadersFile } from "../../puzzle/spreader-kinds.ts";

const GOAL_TYPES = ["score", "collectibles", "unmovables", "spreaders", "mixed"] as const;

/** `random` is a spreader level 15% of the time. `trail` is every other time, with spreaders in most of the rest. */
export const LEVEL_TYPES = [...GOAL_TYPES, "random", "trail"] as const;

export type LevelType = (typeof LEVEL_TYPES)[number];
export type GoalType = (typeof GOAL_TYPES)[number];

/** How spreaders spread, and how many a level may start with. */
export const PRESETS = {
  easy: { grace: 3, spreadLimit: 1, maxSpreaders: 12, fewest: 1, most: 2 },
  medium: { grace: 2, spreadLimit: 2, maxSpreaders: 15, fewest: 2, most: 4 },
  hard: { grace: 1, spreadLimit: 0, maxSpreaders: 20, fewest: 3, most: 5 },
};

export const PRESET_NAMES = ["easy", "medium", "hard"] as const;

export type Preset = (typeof PRESET_NAMES)[number];

/** What a level is about. It stays the same however often the level is redrawn. */
export interface LevelOutline {
  readonly number: number;
  readonly type: GoalType;
  /** Whether spreaders stand in the way of some other goal. */
  readonly infested: boolean;
  /** A kind with ways of its own, which joins the plain spreaders. */
  readonly specialKind: SpreaderKind | undefined;
  /** Whether this is the first level that may hold that kind. */
  readonly debut: boolean;
  /** Left out, spreaders grow fiercer with the level's number, and are as many as its win rate needs. */
  readonly preset?: Preset | undefined;
}

const SPREADER_SHARE = 0.15;
const TRAIL_ODD_LEVELS = [
  { type: "collectibles", infested: true },
  { type: "unmovables", infested: false },
  { type: "mixed", infested: true },
  { type: "collectibles", infested: false },
  { type: "unmovables", infested: true },
  { type: "score", infested: true },
] as const;
const DEBUTS = { first: 14, every: 4 };
const PLAIN_SPREADERS = ["virus", "blood", "lava"];
const OBSTACLE_TYPES = { soft: ["snow", "glass", "wood"], hard: ["rock", "ice", "crate"] };

function goalOf(number: number, type: LevelType, random: Random): Pick<LevelOutline, "type" | "infested"> {
  if (type === "trail" && number % 2 === 1) {
    return required(TRAIL_ODD_LEVELS[(number >> 1) % TRAIL_ODD_LEVELS.length], "step of the trail");
  }
  if (type === "trail" || (type === "random" && chance(random, SPREADER_SHARE))) {
    return { type: "spreaders", infested: false };
  }
  const others = GOAL_TYPES.filter((other) => other !== "spreaders");
  return { type: type === "random" ? pick(random, others) : type, infested: false };
}

/** Whether it spreads in some way of its own, under a name that a layout can hold. */
function isSpecial({ id, grace, pattern, oneTarget, onlyColors, mutation }: SpreaderKind): boolean {
  const plain = grace === undefined && pattern === "orthogonal" && !oneTarget && !onlyColors && !mutation;
  return !plain && !/[\s,]/.test(id);
}

/** The pack's kinds come in one by one, in the order of its file. */
export function outlineLevel(
  number: number,
  type: LevelType,
  spreaders: SpreadersFile,
  random: Random,
  preset?: Preset,
): LevelOutline {
  const drawn = goalOf(number, type, random);
  const goal = preset ? { ...drawn, preset, infested: drawn.type !== "spreaders" } : drawn;
  const debutOf = (index: number) => DEBUTS.first + DEBUTS.every * index;
  const met = spreaders.kinds.filter(isSpecial).filter((_, index) => debutOf(index) <= number);
  const hasSpreaders = goal.type === "spreaders" || goal.infested;
  if (!hasSpreaders || met.length === 0) return { number, ...goal, specialKind: undefined, debut: false };
  const debut = debutOf(met.length - 1) === number;
  return { number, ...goal, specialKind: debut ? met.at(-1) : pick(random, met), debut };
}

function presetOf(number: number): Preset {
  if (number < 35) return "easy";
  return number < 60 ? "medium" : "hard";
}

function startingSpreaders({ number, infested, preset }: LevelOutline, pressure: number): number {
  const { fewest, most } = preset ? PRESETS[preset] : { fewest: 2, most: 8 };
  const usual = (preset ?? presetOf(number)) === "easy" ? 3 : 4;
  return clamp(infested ? 2 : usual + pressure, fewest, most);
}

function spreadingOf(outline: LevelOutline, pressure: number, random: Random): Partial<Recipe> {
  const { number, type, infested, specialKind, preset = presetOf(number) } = outline;
  if (type !== "spreaders" && !infested) return { spreaders: 0 };
  const { grace, spreadLimit, maxSpreaders } = PRESETS[preset];
  const plain = pick(random, PLAIN_SPREADERS);
  const seasoned = number >= DEBUTS.first;
  return {
    grace,
    spreadLimit,
    maxSpreaders,
    spreaders: startingSpreaders(outline, pressure),
    spreaderTypes: specialKind ? [plain, specialKind.id] : [plain],
    cures: seasoned && chance(random, 0.25) ? between(random, 1, 2) : 0,
    immuneCells: seasoned && chance(random, 0.25) ? 2 * between(random, 2, 4) : 0,
  };
}

function contentsOf({ number, type }: LevelOutline, pressure: number, random: Random): Partial<Recipe> {
  const stage = Math.min(3, Math.floor(number / 18));
  const obstacleHits = clamp(between(random, 1, 1 + stage), 1, 3);
  const obstacles = (pairs: number) => ({
    obstacles: 2 * clamp(pairs, 0, 12),
    obstacleHits,
    obstacleType: pick(random, obstacleHits === 1 ? OBSTACLE_TYPES.soft : OBSTACLE_TYPES.hard),
  });
  const collectibles = clamp(between(random, 2, 3) + stage + pressure, 3, 8);
  switch (type) {
    case "score":
      return { goal: "score", targetScore: 500 * Math.max(4, between(random, 28, 40) + 6 * pressure) };
    case "spreaders":
      return {
        goal: "spreaders",
        ...obstacles(between(random, 0, 2) + Math.max(0, pressure)),
      };
    case "collectibles":
      return { goal: "targets", collectibles };
    case "unmovables":
      return { goal: "targets", ...obstacles(Math.max(3, between(random, 4, 6) + stage + pressure)) };
    case "mixed":
      return {
        goal: "targets",
        collectibles: Math.ceil(collectibles / 2),
        ...obstacles(Math.max(2, between(random, 3, 4) + pressure)),
      };
  }
}

/** `pressure` starts at 0; more makes for a longer level and less for a shorter one. */
export function recipeFor(outline: LevelOutline, pressure: number, random: Random): Recipe {
  const colors = pressure < -2 ? 4 : between(random, 5, pressure < 0 ? 5 : 6);
  return recipeSchema.parse({
    width: between(random, 7, 9),
    height: Math.max(6, between(random, 7, 9) + Math.min(0, pressure + 1)),
    shapes: [pick(random, SHAPES)],
    colors,
    moves: 24,
    ...contentsOf(outline, pressure, random),
    ...spreadingOf(outline, pressure, random),
  });
}
