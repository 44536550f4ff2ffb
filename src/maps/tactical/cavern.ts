import { chebyshev, type Point, type Size } from "../../core/grid.ts";
import { between, pick, type Random } from "../../core/random.ts";
import {
  type Circle,
  carveCircle,
  countOpen,
  fillRectangle,
  type Rectangle,
  SOLID,
  sealBorder,
  solidGround,
} from "../steps/carve.ts";
import { scatterWalls, smooth, widenPassages } from "../steps/cellular.ts";
import { connectRegions } from "../steps/connect.ts";
import type { Ground } from "../terrain.ts";
import type { Layout } from "./layout.ts";

export const CAVERN_BORDER = 2;

const COLUMNS = 3;
const ROWS = 2;
const PILLAR_TRIES = 8;

export interface CavernRecipe {
  readonly smallestRadius: number;
  readonly largestRadius: number;
  readonly wallShare: number;
  readonly passes: number;
  readonly pillarSide: number;
  readonly pillarsPerChamber: number;
}

export interface Cavern extends Layout {
  /** Column by column, from the left. */
  readonly chambers: readonly Circle[];
  readonly pillars: readonly Rectangle[];
}

function cavernRecipe({ width, height }: Size): CavernRecipe {
  const sector = Math.min((width - 2 * CAVERN_BORDER) / COLUMNS, (height - 2 * CAVERN_BORDER) / ROWS);
  return {
    smallestRadius: Math.max(2, Math.floor(sector / 4)),
    largestRadius: Math.max(2, Math.floor(sector / 3)),
    wallShare: 0.64,
    passes: 6,
    pillarSide: 2,
    pillarsPerChamber: Math.max(1, Math.floor(sector / 10)),
  };
}

function placeChambers(size: Size, random: Random, recipe: CavernRecipe): Circle[] {
  const within = (length: number, sectors: number, sector: number, radius: number) => {
    const edge = (count: number) =>
      CAVERN_BORDER + Math.round(((length - 2 * CAVERN_BORDER) * count) / sectors);
    return between(random, edge(sector) + radius, edge(sector + 1) - 1 - radius);
  };
  return Array.from({ length: COLUMNS * ROWS }, (_, sector) => {
    const radius = between(random, recipe.smallestRadius, recipe.largestRadius);
    const x = within(size.width, COLUMNS, Math.floor(sector / ROWS), radius);
    return { centre: [x, within(size.height, ROWS, sector % ROWS, radius)], radius };
  });
}

/** A pillar stands only where it can be walked around, so it never cuts a way, and never on a chamber's centre. */
function raisePillar(ground: Ground, random: Random, chamber: Circle, side: number): Rectangle | undefined {
  const [x, y] = chamber.centre;
  const reach = Math.max(1, Math.floor((chamber.radius * 2) / 3));
  for (let tries = 0; tries < PILLAR_TRIES; tries++) {
    const corner: Point = [
      between(random, x - reach, x + reach - side + 1),
      between(random, y - reach, y + reach - side + 1),
    ];
    const [left, top] = corner;
    if (left <= x && top <= y && chebyshev(corner, chamber.centre) < side) continue;
    const surround = { left: left - 1, top: top - 1, width: side + 2, height: side + 2 };
    if (countOpen(ground, surround) < surround.width * surround.height) continue;
    const pillar = { left, top, width: side, height: side };
    fillRectangle(ground, pillar, SOLID);
    return pillar;
  }
  return undefined;
}

/** The two starts are the centres of a chamber on the left and of one on the right. */
export function generateCavern(size: Size, random: Random, recipe = cavernRecipe(size)): Cavern {
  const ground = solidGround(size);
  const chambers = placeChambers(size, random, recipe);
  scatterWalls(ground, random, recipe.wallShare);
  for (const chamber of chambers) carveCircle(ground, chamber);
  smooth(ground, recipe.passes, SOLID);
  for (const { centre, radius } of chambers) carveCircle(ground, { centre, radius: radius - 1 });
  widenPassages(ground);
  sealBorder(ground, CAVERN_BORDER);
  connectRegions(ground, random);

  const pillars: Rectangle[] = [];
  for (const chamber of chambers) {
    for (let count = 0; count < recipe.pillarsPerChamber; count++) {
      const pillar = raisePillar(ground, random, chamber, recipe.pillarSide);
      if (pillar) pillars.push(pillar);
    }
  }
  const starts = [chambers.slice(0, ROWS), chambers.slice(-ROWS)].map((zone) => pick(random, zone).centre);
  return { ground, starts, cover: [], chambers, pillars };
}
