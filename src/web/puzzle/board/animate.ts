import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { Booster } from "../../../puzzle/actions.ts";
import type { PuzzleEvent, Travel } from "../../../puzzle/events.ts";
import { arch, easeInOut, easeOut, partWay, quiver } from "../../art/easing.ts";
import { middleOf } from "../art/frame.ts";
import { BOOSTER_LOOKS } from "../booster-looks.ts";
import { formatScore, verdictOf } from "../words.ts";
import { callout, pop, ripple, spores, swing } from "./effects.ts";
import { animateFalls } from "./falling.ts";
import type { Show } from "./show.ts";
import { animateChange, animateHeldBack, animateSpread } from "./spreading.ts";
import { animateWave } from "./wave.ts";

const BONUS_PACE = 3;

/** Carries on from wherever a drag has already brought the two pieces. */
async function animateSwap(show: Show, from: Point, to: Point): Promise<void> {
  const { scene } = show;
  const dragged = scene.lean?.amount ?? 0;
  show.sound("step");
  await show.tween(170 * (1 - dragged / 2), (progress) => {
    scene.lean = { from, to, amount: dragged + (1 - dragged) * (dragged ? easeOut : easeInOut)(progress) };
  });
  const [first, second] = [scene.pieceAt(from), scene.pieceAt(to)];
  scene.lean = undefined;
  if (first) scene.put(to, first.cell);
  if (second) scene.put(from, second.cell);
}

/** A swap that was refused or let go: the pieces go `peak` of the way, and spring back. */
export async function animateBounce(show: Show, from: Point, to: Point, peak: number): Promise<void> {
  const { scene } = show;
  const dragged = scene.lean?.amount ?? 0;
  const lean = (amount: number) => {
    scene.lean = { from, to, amount };
  };
  if (peak > dragged)
    await show.tween(100, (progress) => lean(dragged + (peak - dragged) * easeOut(progress)));
  const reached = Math.max(peak, dragged);
  await show.tween(280, (progress) =>
    lean(reached * (1 - progress) ** 2 * Math.cos(progress * Math.PI * 2.5)),
  );
  scene.lean = undefined;
}

async function animateBooster(show: Show, booster: Booster, at: Point | undefined): Promise<void> {
  if (!at) return;
  const { icon, colour } = BOOSTER_LOOKS[booster];
  show.effect(swing(at, icon), 340);
  await show.tween(320);
  show.sound(booster === "bomb" ? "blast" : "hit");
  show.shake(booster === "bomb" ? 13 : 7);
  show.effect(ripple(at, colour, booster === "bomb" ? 2.1 : 0.9), 460);
}

/** The gems whirl in to the middle of the board and out to their new places. */
async function animateShuffle(show: Show, tiles: readonly Travel[], asked: boolean): Promise<void> {
  const { scene, board } = show;
  const middle = middleOf(board);
  const whirling = tiles.map((tile) => ({
    ...tile,
    piece: scene.lift(tile.from) ?? scene.add(tile.from, tile.cell),
  }));
  if (!asked) {
    show.effect(callout("No moves: shuffling", PALETTE.text, board), 1400);
    await show.tween(500);
  }
  show.sound("spell");
  await show.tween(850, (progress) => {
    const [turn, drawnIn] = [easeInOut(progress) * Math.PI * 2, 1 - 0.62 * arch(progress)];
    for (const { from, to, cell, piece } of whirling) {
      const [x, y] = partWay(from, to, easeInOut(progress));
      const [across, down] = [(x - middle[0]) * drawnIn, (y - middle[1]) * drawnIn];
      piece.at = [
        middle[0] + across * Math.cos(turn) - down * Math.sin(turn),
        middle[1] + across * Math.sin(turn) + down * Math.cos(turn),
      ];
      piece.scale = 1 - 0.35 * arch(progress);
      if (progress >= 0.5) piece.cell = cell;
    }
  });
  for (const { to, piece } of whirling) scene.assign(to, Object.assign(piece, { at: to }));
}

async function animateCollected(show: Show, at: Point): Promise<void> {
  const piece = show.scene.lift(at);
  if (!piece) return;
  show.sound("coin");
  show.flourish(spores(at, PALETTE.gold));
  show.effect(pop([at[0], at[1] - 0.6], "+1", PALETTE.gold, show.board), 900);
  await show.tween(340, (progress) => {
    piece.at = [at[0], at[1] - 0.45 * arch(progress) + 0.6 * progress ** 2];
    piece.scale = 1 + 0.5 * arch(progress) - progress ** 4;
    piece.squash = 0.25 * quiver(progress);
  });
  show.scene.pieces.delete(piece);
}

async function animateBonus(show: Show, at: Point | undefined, points: number): Promise<void> {
  if (show.pace !== BONUS_PACE) {
    show.sound("turn");
    show.effect(callout("Bonus moves!", PALETTE.gold, show.board), 1200);
    await show.tween(900);
    show.pace = BONUS_PACE;
  }
  show.effect(pop(at ?? middleOf(show.board), `+${formatScore(points)}`, PALETTE.gold, show.board), 800);
  if (at) {
    show.scene.put(at, { kind: "arrow", arrow: "four-way" });
    show.flourish(ripple(at, PALETTE.gold, 1.2), 360);
  }
  await show.tween(380);
}

type Fall = Extract<PuzzleEvent, { type: "fell" | "slid" }>;

function isFall(event: PuzzleEvent | undefined): event is Fall {
  return event?.type === "fell" || event?.type === "slid";
}

function animateEvent(
  show: Show,
  event: Exclude<PuzzleEvent, Fall>,
  previous: PuzzleEvent | undefined,
): Promise<void> {
  switch (event.type) {
    case "swapped":
      return animateSwap(show, event.from, event.to);
    case "tapped":
      show.effect(ripple(event.at, "#FFFFFF", 0.9), 260);
      return show.tween(90);
    case "boosted":
      return animateBooster(show, event.booster, event.at);
    case "wave":
      return animateWave(show, event);
    case "collected":
      return animateCollected(show, event.at);
    case "aged":
      return animateChange(show, event.spreaders, false);
    case "mutated":
    case "spreader_added":
      return animateChange(show, [event], true);
    case "spread":
      return animateSpread(show, event.births);
    case "held_back":
      return animateHeldBack(show, event.spreaders);
    case "shuffled":
      return animateShuffle(show, event.tiles, previous?.type === "boosted");
    case "bonus":
      return animateBonus(show, event.at, event.points);
    case "ended":
      show.pace = 1;
      show.effect(callout(verdictOf(event), event.won ? PALETTE.gold : PALETTE.bad, show.board), 1000);
      return show.tween(850);
  }
}

/** Shows an action's events in order, and calls `reached` as each one comes on show. */
export async function animateEvents(
  show: Show,
  events: readonly PuzzleEvent[],
  reached: (event: PuzzleEvent) => void,
): Promise<void> {
  let falls: (readonly Travel[])[] = [];
  let alongside: Promise<void>[] = [];
  for (const [index, event] of events.entries()) {
    const next = events[index + 1];
    reached(event);
    if (isFall(event)) {
      falls.push(event.type === "fell" ? event.tiles : [event]);
      if (isFall(next)) continue;
      await animateFalls(show, falls);
      falls = [];
    } else {
      alongside.push(animateEvent(show, event, events[index - 1]));
      if (next?.type === event.type && (event.type === "collected" || event.type === "mutated")) continue;
      await Promise.all(alongside);
      alongside = [];
    }
  }
}
