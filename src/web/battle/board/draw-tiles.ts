import tombstone from "virtual:icon/tombstone";
import type { Threat } from "../../../battle/forecast.ts";
import { ORTHOGONAL, offset, type Point, samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { drawIcon, drawPill } from "../../art/lettering.ts";
import { drawHatch, drawReach } from "../../art/marks.ts";
import { type Pen, placed } from "../../art/pen.ts";
import { type Box, halo, rounded, shape } from "../../art/shapes.ts";
import { centreOf, TILE } from "../field/view.ts";
import type { DrawContext } from "./draw-context.ts";
import { stampFigure } from "./draw-pieces.ts";
import type { Guidance } from "./guidance.ts";
import type { MarkedTile } from "./scene.ts";

// All that is painted on the ground, under the figures.

const INSET: Box = [-39, -39, 78, 78];

function stampTile(context: DrawContext, key: string, tile: Point, draw: (pen: Pen) => void): void {
  context.sprites.stamp(context.pen, key, centreOf(context.view, tile), TILE, draw);
}

/** Tints a set of tiles and draws a border around it. */
function drawRegion({ pen, view }: DrawContext, tiles: readonly Point[], colour: string): void {
  const centres = tiles.map((tile) => centreOf(view, tile));
  const half = TILE / 2;
  let border = "";
  for (const [x, y] of centres) {
    rounded(pen, [x - half, y - half, TILE, TILE], 0, { fill: `${colour}30` });
    for (const [across, down] of ORTHOGONAL) {
      const beside = offset([x, y], [across * TILE, down * TILE]);
      if (centres.some((centre) => samePoint(centre, beside))) continue;
      border += `M${x + (across - down) * half} ${y + (down - across) * half}l${down * TILE} ${across * TILE}`;
    }
  }
  shape(pen, border, { stroke: `${PALETTE.ink}A0`, width: 6 });
  shape(pen, border, { stroke: colour, width: 3 });
}

function drawMark(context: DrawContext, { at, kind, wave, rising }: MarkedTile): void {
  const { pen, view, textScale, time } = context;
  const [dark, glow, light] = rising ? ["#0E3B35", "#4FE0A8", "#C4FFE4"] : ["#2E1258", "#B57BFF", "#E4D0FF"];
  stampTile(context, `mark ${rising}`, at, (tilePen) => {
    rounded(tilePen, INSET, 7, { fill: `${dark}E0` });
    halo(tilePen, [0, 0], 0, 34, `${glow}CC`, `${glow}00`);
    tilePen.setLineDash([9, 8]);
    rounded(tilePen, INSET, 7, { stroke: light, width: 2.5 });
    tilePen.setLineDash([]);
    if (rising) drawIcon(tilePen, tombstone, [0, -9], 44, { light, dark: glow });
  });
  const [x, y] = centreOf(view, at);
  if (!rising)
    placed(pen, [x, y - 3 + Math.sin(time * 2) * 1.5], 0.72, () =>
      stampFigure(context, { side: "mob", kind }, `${PALETTE.violet}98`),
    );
  const label = rising ? "Rises" : `Wave ${wave + 1}`;
  context.sprites.stamp(pen, label, [x, y + 25], 110, (labelPen) =>
    drawPill(labelPen, label, [0, 0], { size: 12 * textScale, colour: light }),
  );
}

export function drawTiles(
  context: DrawContext,
  marks: readonly MarkedTile[],
  threats: readonly Threat[],
  { moves, targets, range, hostileRange, preview }: Guidance,
): void {
  for (const tile of moves) stampTile(context, "reach", tile, (pen) => drawReach(pen, [0, 0], TILE));
  drawRegion(context, range, hostileRange ? "#FF7A45" : PALETTE.preview);
  for (const mark of marks) drawMark(context, mark);
  for (const tile of targets)
    stampTile(context, "target", tile, (pen) => {
      rounded(pen, INSET, 7, { fill: "#FFC93C78", stroke: `${PALETTE.ink}A0`, width: 5.5 });
      rounded(pen, INSET, 7, { stroke: "#FFE08A", width: 3 });
    });
  for (const { at, deed, victim } of threats) {
    if (!at || deed === "heal") continue;
    stampTile(context, `struck ${!victim}`, at, (pen) => {
      drawHatch(pen, INSET, victim ? "#F0463A" : "#F0463AB0", victim ? "#5E1414D0" : "#5E141450");
      rounded(pen, INSET, 7, { stroke: "#FF6B5B", width: 3 });
    });
  }
  for (const event of preview?.events ?? [])
    if (event.type === "cast") drawRegion(context, event.tiles, PALETTE.gold);
}
