import tombstone from "virtual:icon/tombstone";
import type { Threat } from "../../../battle/forecast.ts";
import { ORTHOGONAL, offset, type Point, samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { drawIcon, drawPill } from "../../art/lettering.ts";
import { drawHatch, drawReach } from "../../art/marks.ts";
import { placed } from "../../art/pen.ts";
import { circle, halo, inked, rounded, shape } from "../../art/shapes.ts";
import { centreOf, TILE } from "../field/view.ts";
import { type DrawContext, INSET, stampTile } from "./draw-context.ts";
import { stampFigure } from "./draw-pieces.ts";
import type { Guidance } from "./guidance.ts";
import type { MarkedTile, Scene } from "./scene.ts";

// Where the player can go and aim, and where the mobs come and strike.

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

export function drawMark(context: DrawContext, { at, kind, wave, rising, duty }: MarkedTile): void {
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
  const label = rising ? "Rises" : duty === "leader" ? "Leader" : duty ? "Called" : `Wave ${wave + 1}`;
  context.sprites.stamp(pen, label, [x, y + 25], 110, (labelPen) =>
    drawPill(labelPen, label, [0, 0], { size: 12 * textScale, colour: light }),
  );
}

/** Blue would hide what these tiles have to tell, so they get only a stud, which is drawn over whatever lies there. */
export function studdedMoves(
  context: DrawContext,
  scene: Scene,
  { moves }: Guidance,
  warned: readonly Point[],
): Point[] {
  const telling = [...warned, ...scene.hatched, ...scene.wayOut.tiles, ...scene.marks.map(({ at }) => at)];
  return moves.filter((tile) => scene.creep[context.indexOf(tile)] || telling.includes(tile));
}

export function drawStuds(context: DrawContext, tiles: readonly Point[]): void {
  for (const tile of tiles)
    stampTile(context, "stud", tile, (pen) => {
      circle(pen, [25, -25], 10, { stroke: PALETTE.ink, width: 6 });
      circle(pen, [25, -25], 10, { fill: PALETTE.reach, stroke: "#BFE3FF", width: 2 });
      circle(pen, [25, -25], 3.2, { fill: "#E2F2FF" });
    });
}

export function drawMoves(context: DrawContext, guidance: Guidance, studded: readonly Point[]): void {
  const { moves, spots, range, hostileRange } = guidance;
  for (const tile of moves)
    if (!studded.includes(tile)) stampTile(context, "reach", tile, (pen) => drawReach(pen, [0, 0], TILE));
  for (const tile of spots)
    stampTile(context, "spot", tile, (pen) => shape(pen, "M0 -7L7 0L0 7L-7 0z", inked("#FFE08A", 2)));
  drawRegion(context, range, hostileRange ? "#FF7A45" : PALETTE.preview);
}

/** The tiles that the player can aim at, and those that the mobs have. */
export function drawAims(
  context: DrawContext,
  threats: readonly Threat[],
  { targets, preview }: Guidance,
): void {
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
