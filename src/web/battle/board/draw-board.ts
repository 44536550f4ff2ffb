import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { isolated } from "../../art/pen.ts";
import { line } from "../../art/shapes.ts";
import { centreOf } from "../field/view.ts";
import type { Threat } from "../orders/forecast.ts";
import type { Plan } from "../orders/plan.ts";
import { drawArc, drawBrackets, drawThrust } from "./arrows.ts";
import { drawLoss, drawOrder } from "./draw-badges.ts";
import { drawHealth, drawPieces, FRIEND } from "./draw-pieces.ts";
import { drawTiles } from "./draw-tiles.ts";
import type { Easel } from "./easel.ts";
import type { Guidance } from "./guidance.ts";
import type { Piece, Scene } from "./scene.ts";

const MARCH_SPEED = 14;
const ECHO_OPACITY = 0.3;

function drawThreat({ pen, view, time }: Easel, { mob, at, deed }: Threat): void {
  if (!at) return;
  const [from, to] = [centreOf(view, mob.tile.point), centreOf(view, at)];
  const colour = deed === "heal" ? PALETTE.good : PALETTE.foe;
  if (deed === "strike") drawThrust(pen, from, to, colour);
  else drawArc(pen, from, to, { colour, width: 7, dash: [1, 14], march: time * MARCH_SPEED });
}

function drawRoute({ pen, view }: Easel, path: readonly Point[]): void {
  const centres = path.map((tile): Point => [centreOf(view, tile)[0], centreOf(view, tile)[1] + 14]);
  isolated(pen, () => {
    pen.setLineDash([1, 13]);
    line(pen, centres, PALETTE.ink, 11);
    line(pen, centres, PALETTE.preview, 7);
  });
}

function drawBlows({ pen, view, time }: Easel, plan: Plan): void {
  for (const event of plan.events) {
    if (event.type === "attacked" && event.style !== "melee") {
      const style = { colour: PALETTE.preview, width: 5, dash: [10, 11], march: time * MARCH_SPEED };
      drawArc(pen, centreOf(view, event.from), centreOf(view, event.at), style);
    } else if (event.type === "attacked") {
      drawThrust(pen, centreOf(view, event.from), centreOf(view, event.at), PALETTE.preview);
    } else if (event.type === "shoved") {
      const { from, direction } = event;
      const ahead = centreOf(view, [from[0] + direction[0], from[1] + direction[1]]);
      drawThrust(pen, centreOf(view, from), ahead, PALETTE.gold);
    }
  }
}

/** The pieces where a plan would leave them, and a faint echo where each now stands. */
function plannedPieces(
  pieces: readonly Piece[],
  plan: Plan | undefined,
): { solid: Piece[]; echoes: Piece[] } {
  const echoes: Piece[] = [];
  const solid = pieces.map((piece) => {
    let { at } = piece;
    for (const event of plan?.events ?? []) {
      if (event.type === "moved" && event.id === piece.id) at = event.path.at(-1) ?? at;
    }
    const shove = plan?.events.find((event) => event.type === "shoved" && event.id === piece.id);
    if (shove?.type === "shoved" && shove.from !== shove.to)
      echoes.push({ ...piece, at: shove.to, opacity: ECHO_OPACITY * 2 });
    if (at === piece.at) return piece;
    echoes.push({ ...piece, opacity: ECHO_OPACITY });
    return { ...piece, at };
  });
  return { solid, echoes };
}

/** While an order is pointed at, the mobs' intents are shown as they would be after it. */
export function drawBoard(easel: Easel, scene: Scene, guidance: Guidance): void {
  const { pen, view } = easel;
  const { plan, selected, cursor } = guidance;
  const { threats, losses } = plan?.forecast ?? scene;
  const { solid, echoes } = plannedPieces(scene.pieces, plan);
  drawTiles(easel, scene.marks, threats, guidance);
  for (const event of plan?.events ?? []) if (event.type === "moved") drawRoute(easel, event.path);

  if (selected) drawBrackets(pen, centreOf(view, selected), FRIEND);
  if (cursor && cursor !== selected) drawBrackets(pen, centreOf(view, cursor), PALETTE.preview);
  drawPieces(easel, [...echoes, ...solid]);
  for (const threat of threats) drawThreat(easel, threat);
  if (plan) drawBlows(easel, plan);
  for (const piece of solid) {
    const now = plan?.losses.get(piece.id);
    const loss = (now?.amount ?? 0) + (losses.get(piece.id)?.amount ?? 0);
    drawHealth(easel, piece, now?.fatal ? piece.health : loss);
  }

  const coming = [...losses.values()];
  for (const loss of coming) drawLoss(easel, loss, false, 0);
  for (const loss of plan?.losses.values() ?? [])
    drawLoss(easel, loss, true, coming.some(({ at }) => at === loss.at) ? 1 : 0);
  for (const threat of scene.threats) drawOrder(easel, threat);
}
