import type { MaterialName } from "../../../content/art-names.ts";
import { DIAGONAL } from "../../../core/grid.ts";
import { hashText } from "../../../core/hash.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { Cell } from "../../../puzzle/cell.ts";
import { lit, mix } from "../../art/colour.ts";
import { drawText } from "../../art/lettering.ts";
import { isolated, linear, type Pen, radial } from "../../art/pen.ts";
import { type Box, circle, ellipse, rounded, roundedPath, shape } from "../../art/shapes.ts";
import { drawBadge, drawPicture, drawSparkle, initialOf, OUTLINE, shadowed } from "./tile.ts";

interface Material {
  /** Of the splinters that a hit throws. */
  readonly colour: string;
  readonly crack: string;
  draw(pen: Pen): void;
}

const BLOCK: Box = [-38, -38, 76, 76];
const SHEEN = "M-38 4L4 -38H20L-38 20zM-38 27L27 -38H31L-38 31z";
const CRACKS = ["M2 -33L-3 -19L5 -10L0 0", "M0 0L-1 7L6 20M5 -10L22 -3L31 -9M-1 7L-19 10L-28 21"];
const CORNERS = DIAGONAL.map(([across, down]) => [across * 28, down * 28] as const);

function drawBlock(pen: Pen, light: string, dark: string, radius: number): void {
  shadowed(pen, () => rounded(pen, BLOCK, radius, { fill: dark, stroke: OUTLINE, width: 5 }));
  rounded(pen, BLOCK, radius, { fill: linear(pen, [-30, -38], [30, 38], light, dark) });
}

function drawSnow(pen: Pen): void {
  const drift =
    "M-34 33Q-44 16 -31 6Q-35 -14 -17 -17Q-10 -38 9 -29Q26 -28 26 -10Q42 -4 35 13Q43 28 31 34Q0 40 -34 33z";
  shadowed(pen, () => shape(pen, drift, { stroke: OUTLINE, width: 5 }));
  shape(pen, drift, { fill: radial(pen, [-10, -14], 6, 66, "#FFFFFF", "#E4F0FF", "#8FAEDC") });
  shape(pen, "M-31 6Q-20 2 -14 11M26 -10Q15 -10 12 -1M-22 26Q-10 20 2 27", { stroke: "#9DB9E2", width: 2.5 });
  shape(pen, "M-2 -14V8M-11.5 -8.5L7.5 2.5M-11.5 2.5L7.5 -8.5", { stroke: "#6E9BDB", width: 2.5 });
}

function drawIce(pen: Pen): void {
  drawBlock(pen, "#8FDCFF", "#2A78B8", 9);
  rounded(pen, [-27, -27, 54, 54], 6, {
    fill: linear(pen, [-27, -27], [27, 27], "#4FA8E0", "#9BE2FF"),
    stroke: "#DDF6FF88",
  });
  isolated(pen, () => {
    pen.clip(roundedPath(BLOCK, 9));
    shape(pen, SHEEN, { fill: "#FFFFFF48" });
    shape(pen, "M-40 -40H40V-29L33 -17L28 -30L14 -29L9 -20L4 -30L-16 -29L-22 -14L-28 -29L-40 -27z", {
      fill: "#F4FCFF",
    });
  });
  rounded(pen, BLOCK, 9, { stroke: "#DDF6FF", width: 2.5 });
}

function drawBoulder(pen: Pen): void {
  const outline = "M-37 20L-33 -17L-12 -36L20 -32L37 -8L35 26L12 36L-22 35z";
  shadowed(pen, () => shape(pen, outline, { stroke: OUTLINE, width: 5 }));
  shape(pen, outline, { fill: "#55525A" });
  shape(pen, "M-37 20L-33 -17L-12 -6L-8 20L-22 35z", { fill: "#8D877F" });
  shape(pen, "M-33 -17L-12 -36L20 -32L16 -9L-12 -6z", { fill: "#BDB5A6" });
  shape(pen, "M-12 -6L16 -9L20 16L-8 20z", { fill: "#7C7772" });
  shape(pen, "M20 -32L37 -8L20 16L16 -9z", { fill: "#67646A" });
}

function drawCrate(pen: Pen): void {
  drawBlock(pen, "#E2AC66", "#A06A30", 5);
  rounded(pen, [-26, -26, 52, 52], 1, { fill: "#7A4A20", stroke: "#3E230C" });
  shape(pen, "M-13 -26V26M0 -26V26M13 -26V26", { stroke: "#4E2C10", width: 1.5 });
  for (const brace of ["M-26 -18V-26H-18L26 18V26H18z", "M26 -18V-26H18L-26 18V26H-18z"])
    shape(pen, brace, { fill: "#D09A56", stroke: "#3E230C", width: 1.8 });
  for (const [x, y] of CORNERS) circle(pen, [x * 1.14, y * 1.14], 2.2, { fill: "#3E230C" });
}

function drawLogs(pen: Pen): void {
  for (const [x, y] of [
    [-18, 16],
    [18, 16],
    [0, -15],
  ] as const) {
    shadowed(pen, () => circle(pen, [x, y], 20, { fill: "#5E3A1A", stroke: OUTLINE, width: 3.5 }));
    circle(pen, [x, y], 15.5, { fill: radial(pen, [x - 4, y - 5], 1, 22, "#FBDCA4", "#CF9650") });
    for (const ring of [10.5, 5.5, 1])
      ellipse(pen, [x + 0.5, y], ring, ring * 0.92, { stroke: "#96602A", width: 1.4 });
  }
}

function drawGlass(pen: Pen): void {
  rounded(pen, BLOCK, 4, {
    fill: linear(pen, [-38, -38], [38, 38], "#D8FFF488", "#7FC8D030"),
    stroke: OUTLINE,
    width: 6,
  });
  shape(pen, SHEEN, { fill: "#FFFFFF55" });
  shape(pen, "M0 -38L38 0L0 38L-38 0z", { fill: "#C8FFF430", stroke: "#D6EEF0", width: 2 });
  rounded(pen, BLOCK, 4, { stroke: "#E8FBFA", width: 3 });
  drawSparkle(pen, [-23, -23], 9);
}

function drawMetal(pen: Pen): void {
  drawBlock(pen, "#C5CEDC", "#4A5468", 6);
  rounded(pen, [-20, -20, 40, 40], 3, {
    fill: linear(pen, [-20, -20], [20, 20], "#566178", "#98A4B8"),
    stroke: "#2C3446",
  });
  shape(pen, "M-12 -10H12M-12 0H12M-12 10H12", { stroke: "#2C3446", width: 4 });
  for (const [x, y] of CORNERS)
    circle(pen, [x, y], 4.5, {
      fill: radial(pen, [x - 1, y - 2], 0, 6, "#FFFFFF", "#6C788E"),
      stroke: "#2C3446",
      width: 1.5,
    });
}

const ROCK: Material = { colour: "#A39C90", crack: "#26242C", draw: drawBoulder };

const BY_NAME: Record<MaterialName, Material> = {
  snow: { colour: "#F0F7FF", crack: "#4E74B0", draw: drawSnow },
  ice: { colour: "#9BE2FF", crack: "#FFFFFF", draw: drawIce },
  rock: ROCK,
  stone: ROCK,
  crate: { colour: "#D09A56", crack: "#1E1006", draw: drawCrate },
  wood: { colour: "#CF9650", crack: "#1E1006", draw: drawLogs },
  glass: { colour: "#D8FFF4", crack: "#FFFFFF", draw: drawGlass },
  metal: { colour: "#B4BFD0", crack: "#10141E", draw: drawMetal },
};

const MATERIALS: ReadonlyMap<string, Material> = new Map(Object.entries(BY_NAME));

/** A type without art of its own is a block of masonry, tinted by its name and carved with its initial. */
export function materialOf(type: string): Material {
  const colour = mix("#B08A7A", "#7A8CB8", (hashText(type) % 8) / 7);
  const draw = (pen: Pen) => {
    drawBlock(pen, lit(colour, 0.2), lit(colour, -0.45), 6);
    shape(pen, "M-37 -19H37M-37 19H37M-8 -37V-19M12 19V37M-24 -19V19M24 -19V19", {
      stroke: lit(colour, -0.65),
    });
    drawText(pen, initialOf(type), [0, 0], 30, { edge: 4, display: true });
  };
  return MATERIALS.get(type) ?? { colour, crack: OUTLINE, draw };
}

/** `pictures` run from whole to nearly broken. */
export function drawObstacle(
  pen: Pen,
  cell: Extract<Cell, { kind: "obstacle" }>,
  pictures: readonly HTMLImageElement[],
): void {
  const { type, hits, fullHits } = cell;
  const wear = (fullHits - hits) / Math.max(1, fullHits - 1);
  const picture = pictures[Math.round(wear * (pictures.length - 1))];
  if (picture) drawPicture(pen, picture);
  else {
    const material = materialOf(type);
    material.draw(pen);
    for (const crack of CRACKS.slice(0, Math.ceil(wear * CRACKS.length)))
      shape(pen, crack, { stroke: material.crack, width: 2.4 });
  }
  if (fullHits > 1) drawBadge(pen, String(hits), [27, 27], PALETTE.text);
}
