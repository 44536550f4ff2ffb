import { type Changes, destinationOf, NO_CHANGES } from "../../../battle/changes.ts";
import type { Losses } from "../../../battle/forecast.ts";
import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { centreOf } from "../field/view.ts";
import { drawBrackets } from "./arrows.ts";
import { drawBlows, drawComingShifts, drawRoute, drawThreat } from "./draw-arrows.ts";
import { drawOrder, drawStatuses, drawTags, lossTag, type Tag } from "./draw-badges.ts";
import type { DrawContext } from "./draw-context.ts";
import { drawBlastAmounts, drawBlasts, drawHatching, drawPits, drawStain } from "./draw-hazards.ts";
import { drawHealth } from "./draw-health.ts";
import { drawLabel, drawProps, drawWagonRoute, drawWayOut, objectiveLabels } from "./draw-objective.ts";
import { drawPieces } from "./draw-pieces.ts";
import { drawAims, drawMark, drawMoves, drawStuds, studdedMoves } from "./draw-tiles.ts";
import type { Guidance } from "./guidance.ts";
import type { Piece, Scene } from "./scene.ts";

const ECHO_OPACITY = 0.3;

/** What an order does, or what the end of the round brings. */
interface Outlook {
  readonly changes: Changes;
  readonly losses: Losses;
}

/**
 * Those who walk or trade places stand where the order would leave them, with a faint echo where they are now. One
 * that is shoved stays under the pointer, and its echo goes ahead; so does that of one that the round's end moves.
 */
function foretoldPieces(pieces: readonly Piece[], order: Changes, coming: Changes) {
  const steps = order.shifts.filter(({ how }) => how !== "shoved");
  const solid = pieces.map((piece) => ({ ...piece, at: destinationOf(steps, piece.id) ?? piece.at }));
  const echoes = pieces.flatMap((piece) => {
    const echo = (at: Point | undefined, opacity: number) =>
      at && !solid.some((other) => other.at === at) ? [{ ...piece, at, opacity }] : [];
    return [
      ...echo(piece.at, ECHO_OPACITY),
      ...echo(destinationOf(order.shifts, piece.id), ECHO_OPACITY * 2),
      ...echo(destinationOf(coming.shifts, piece.id), ECHO_OPACITY * 1.4),
    ];
  });
  return { solid, echoes };
}

function tagsOf({ id, at }: Piece, order: Outlook, coming: Outlook): Tag[] {
  const then = destinationOf(order.changes.shifts, id) ?? at;
  const [dealt, due] = [order.losses.get(id), coming.losses.get(id)];
  const gain = (order.changes.gains.get(id) ?? 0) + (coming.changes.gains.get(id) ?? 0);
  return [
    ...(due ? [lossTag(due, then, false)] : []),
    ...(dealt ? [lossTag(dealt, at, true)] : []),
    ...(gain > 0 ? [{ at: then, text: `+${gain}`, tone: "gain" } as const] : []),
  ];
}

function drawFortunes(context: DrawContext, pieces: readonly Piece[], order: Outlook, coming: Outlook): void {
  const living = pieces.filter(({ health }) => health > 0);
  const statuses = [...order.changes.statuses, ...coming.changes.statuses];
  for (const piece of living) {
    const now = order.losses.get(piece.id);
    const loss = (now?.amount ?? 0) + (coming.losses.get(piece.id)?.amount ?? 0);
    drawHealth(context, piece, now?.fatal ? piece.health : loss);
    drawStatuses(
      context,
      piece.at,
      piece.statuses.map(({ name }) => name),
      statuses.filter(({ id }) => id === piece.id).map(({ status }) => status),
    );
  }
  drawTags(
    context,
    living.flatMap((piece) => tagsOf(piece, order, coming)),
  );
}

/** While an order is pointed at, the end of the round is shown as it would be after it. */
export function drawBoard(context: DrawContext, scene: Scene, guidance: Guidance): void {
  const { pen, view } = context;
  const { preview, selected, cursor } = guidance;
  const order: Outlook = preview ?? { changes: NO_CHANGES, losses: new Map() };
  const coming = preview?.forecast ?? { ...scene, changes: scene.coming };
  const changes = [order.changes, coming.changes] as const;
  const { solid, echoes } = foretoldPieces(scene.pieces, ...changes);
  const blasts = [...scene.blasts, ...changes.flatMap((each) => each.blasts)];
  const studded = studdedMoves(context, scene, guidance, [
    ...coming.changes.spread,
    ...blasts.map(({ at }) => at),
  ]);
  const isFree = ({ at }: { at: Point }) => !solid.some((piece) => piece.at === at);

  drawStain(context, scene, preview);
  drawPits(context, scene, changes);
  drawWayOut(context, scene.wayOut);
  drawHatching(context, scene, ...changes);
  drawBlasts(context, blasts);
  drawMoves(context, guidance, studded);
  drawWagonRoute(context, scene.wayOut);
  for (const mark of [...scene.marks, ...changes.flatMap(({ marks }) => marks).filter(isFree)])
    drawMark(context, mark);
  drawAims(context, coming.threats, guidance);
  for (const { how, path } of order.changes.shifts)
    if (how === "moved") drawRoute(context, path, PALETTE.preview);
  for (const { how, path, id } of coming.changes.shifts)
    if (how === "moved" && id !== 0) drawRoute(context, path, PALETTE.foe);
  if (selected) drawBrackets(pen, centreOf(view, selected), PALETTE.cyan);
  if (cursor && cursor !== selected) drawBrackets(pen, centreOf(view, cursor), PALETTE.preview);

  drawProps(context, scene, solid, false);
  drawPieces(context, [...echoes, ...solid]);
  drawProps(context, scene, solid, true);
  drawStuds(
    context,
    studded.filter((at) => isFree({ at })),
  );

  for (const threat of coming.threats) drawThreat(context, threat);
  drawComingShifts(context, coming.changes.shifts);
  if (preview) drawBlows(context, preview);
  drawBlastAmounts(context, blasts.filter(isFree));
  drawFortunes(context, solid, order, coming);
  for (const { mob, order: place } of scene.threats) {
    const piece = solid.find(({ id }) => id === mob.id);
    if (piece && place) drawOrder(context, piece, place);
  }
  for (const label of objectiveLabels(scene, ...changes)) drawLabel(context, label);
}
