import { manhattan, type Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { lit } from "../../art/colour.ts";
import { drawHatch } from "../../art/marks.ts";
import { isolated, type Pen, placed } from "../../art/pen.ts";
import { type Box, halo, inked, polygon, rounded, shape } from "../../art/shapes.ts";
import { Sprites } from "../../art/sprites.ts";
import type { Lens } from "../map/camera.ts";
import { diamond } from "../map/ground-marks.ts";
import type { Front, Highlights, TowerLine } from "../map/scene.ts";
import { TILE } from "../terrain/landscape.ts";

const FACE: Box = [-13.5, -13.5, 27, 27];
const STAR = "M0 -12Q1.6 -1.6 12 0Q1.6 1.6 0 12Q-1.6 1.6 -12 0Q-1.6 -1.6 0 -12";
/** Farther out than this, stripes are drawn fewer and bolder. */
const STRIPED_ZOOM = 15;

function drawThreatened(pen: Pen, colour: string, selected: boolean, coarse: boolean): void {
  const [stripe, ground] = [lit(colour, selected ? 0.3 : 0.1), lit(colour, -0.8)];
  drawHatch(pen, FACE, stripe, `${ground}${selected ? "E0" : "A4"}`, coarse ? 13.5 : 7.7);
  rounded(pen, FACE, 7, { stroke: selected ? PALETTE.text : `${ground}B0`, width: selected ? 1.8 : 1.2 });
}

export function drawSpark(pen: Pen): void {
  halo(pen, [0, 0], 0, 14, `${PALETTE.preview}E0`, `${PALETTE.gold}60`, `${PALETTE.gold}00`);
  shape(pen, STAR, { stroke: "#5A3A08", width: 2 });
  shape(pen, STAR, { fill: "#FFFBE8" });
}

/** The tiles that blight will take next, and those where a line will hold it. */
export class FrontPainter {
  #sprites = new Sprites(1);
  #pixels = 0;

  draw(pen: Pen, lens: Lens, fronts: readonly Front[], { node, plannedLine }: Highlights): void {
    const { pixels, origin, zoom } = lens;
    if (this.#pixels !== pixels) [this.#sprites, this.#pixels] = [new Sprites(1), pixels];
    const stamp = (tile: Point, key: string, draw: (sprite: Pen) => void) => {
      const at: Point = [origin[0] + (tile[0] + 0.5) * pixels, origin[1] + (tile[1] + 0.5) * pixels];
      if (lens.sees(tile, zoom))
        this.#sprites.stamp(pen, key, at, pixels, (sprite) =>
          placed(sprite, [0, 0], pixels / TILE, () => draw(sprite)),
        );
    };
    const wouldHold = (tile: Point) => plannedLine && manhattan(plannedLine.at, tile) <= plannedLine.radius;
    isolated(pen, () => {
      pen.resetTransform();
      for (const { threat, colour, next, held, opacity = 1 } of fronts) {
        const selected = node !== undefined && threat === node;
        const hatch = (tile: Point) =>
          stamp(tile, `${colour} ${selected}`, (sprite) =>
            drawThreatened(sprite, colour, selected, zoom < STRIPED_ZOOM),
          );
        pen.globalAlpha = opacity;
        for (const tile of next) if (!wouldHold(tile)) hatch(tile);
        const sparking = [...held, ...next.filter(wouldHold)];
        pen.globalAlpha = opacity * 0.3;
        for (const tile of sparking) hatch(tile);
        pen.globalAlpha = opacity;
        for (const tile of sparking) stamp(tile, "spark", drawSpark);
      }
    });
  }
}

/** A golden diamond with a post at each corner. One that is only planned is dashed. */
export function drawLine(pen: Pen, lens: Lens, { at, radius }: TowerLine, planned = false): void {
  if (!lens.sees(at, (radius + 1) * lens.zoom)) return;
  const corners = diamond(lens.show(at), (radius + 0.5) * lens.zoom);
  const width = Math.min(3, 0.8 + lens.zoom / 12);
  polygon(pen, corners, { fill: `${PALETTE.gold}16`, stroke: `${PALETTE.gold}40`, width: width * 4 });
  pen.setLineDash(planned ? [width * 4, width * 3] : []);
  polygon(pen, corners, { stroke: "#3A2606D0", width: width + 3 });
  polygon(pen, corners, { stroke: PALETTE.gold, width: width + 0.5 });
  polygon(pen, corners, { stroke: PALETTE.preview, width: width / 3 });
  pen.setLineDash([]);
  for (const corner of corners) polygon(pen, diamond(corner, width * 2.4), inked(PALETTE.preview, 1.5));
}
