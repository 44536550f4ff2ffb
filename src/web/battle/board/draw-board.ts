import type { Threat } from "../../../battle/forecast.ts";
import type { OrderPreview } from "../../../battle/order-preview.ts";
import type { Point } from "../../../core/grid.ts";
import { offset } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { isolated } from "../../art/pen.ts";
import { line } from "../../art/shapes.ts";
import { centreOf } from "../field/view.ts";
import { drawArc, drawBrackets, drawThrust } from "./arrows.ts";
import { drawLoss, drawOrder } from "./draw-badges.ts";
import type { DrawContext } from "./draw-context.ts";
import { drawHealth, drawPieces } from "./draw-pieces.ts";
import { drawTiles } from "./draw-tiles.ts";
import type { Guidance } from "./guidance.ts";
import type { Piece, Scene } from "./scene.ts";

const MARCH_SPEED = 14;
const ECHO_OPACITY = 0.3;

function drawThreat({ pen, view, time }: DrawContext, { mob, at, deed }: Threat): void {
  if (!at) return;
  const [from, to] = [centreOf(view, mob.tile.point), centreOf(view, at)];
  const colour = deed === "heal" ? PALETTE.good : PALETTE.foe;
  if (deed === "strike") drawThrust(pen, from, to, colour);
  else drawArc(pen, from, to, { colour, width: 7, dash: [1, 14], march: time * MARCH_SPEED });
}

function drawRoute({ pen, view }: DrawContext, path: readonly Point[]): void {
  const centres = path.map((tile): Point => [centreOf(view, tile)[0], centreOf(view, tile)[1] + 14]);
  isolated(pen, () => {
    pen.setLineDash([1, 13]);
    line(pen, centres, PALETTE.ink, 11);
    line(pen, centres, PALETTE.preview, 7);
  });
}

function drawBlows({ pen, view, time }: DrawContext, preview: OrderPreview): void {
  for (const event of preview.events) {
    if (event.type === "attacked" && event.style !== "melee") {
      const style = { colour: PALETTE.preview, width: 5, dash: [10, 11], march: time * MARCH_SPEED };
      drawArc(pen, centreOf(view, event.from), centreOf(view, event.at), style);
    } else if (event.type === "attacked") {
      drawThrust(pen, centreOf(view, event.from), centreOf(view, event.at), PALETTE.preview);
    } else if (event.type === "shoved") {
      const ahead = centreOf(view, offset(event.from, event.direction));
      drawThrust(pen, centreOf(view, event.from), ahead, PALETTE.gold);
    }
  }
}

/** The pieces where a previewed order would leave them, and a faint echo where each now stands. */
function previewedPieces(
  pieces: readonly Piece[],
  preview: OrderPreview | undefined,
): { solid: Piece[]; echoes: Piece[] } {
  const echoes: Piece[] = [];
  const solid = pieces.map((piece) => {
    const walk = preview?.events.findLast((event) => event.type === "moved" && event.id === piece.id);
    const at = (walk?.type === "moved" && walk.path.at(-1)) || piece.at;
    const shove = preview?.events.find((event) => event.type === "shoved" && event.id === piece.id);
    if (shove?.type === "shoved" && shove.from !== shove.to)
      echoes.push({ ...piece, at: shove.to, opacity: ECHO_OPACITY * 2 });
    if (at === piece.at) return piece;
    echoes.push({ ...piece, opacity: ECHO_OPACITY });
    return { ...piece, at };
  });
  return { solid, echoes };
}

/** While an order is pointed at, the mobs' intents are shown as they would be after it. */
export function drawBoard(context: DrawContext, scene: Scene, guidance: Guidance): void {
  const { pen, view } = context;
  const { preview, selected, cursor } = guidance;
  const { threats, losses } = preview?.forecast ?? scene;
  const { solid, echoes } = previewedPieces(scene.pieces, preview);
  drawTiles(context, scene.marks, threats, guidance);
  for (const event of preview?.events ?? []) if (event.type === "moved") drawRoute(context, event.path);

  if (selected) drawBrackets(pen, centreOf(view, selected), PALETTE.cyan);
  if (cursor && cursor !== selected) drawBrackets(pen, centreOf(view, cursor), PALETTE.preview);
  drawPieces(context, [...echoes, ...solid]);
  for (const threat of threats) drawThreat(context, threat);
  if (preview) drawBlows(context, preview);
  for (const piece of solid) {
    const now = preview?.losses.get(piece.id);
    const loss = (now?.amount ?? 0) + (losses.get(piece.id)?.amount ?? 0);
    drawHealth(context, piece, now?.fatal ? piece.health : loss);
  }

  const coming = [...losses.values()];
  for (const loss of coming) drawLoss(context, loss, false, 0);
  for (const loss of preview?.losses.values() ?? [])
    drawLoss(context, loss, true, coming.some(({ at }) => at === loss.at) ? 1 : 0);
  for (const threat of scene.threats) drawOrder(context, threat);
}
