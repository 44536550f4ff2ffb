import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import type { Booster } from "../../../puzzle/actions.ts";
import type { PuzzleEvent, Travel } from "../../../puzzle/events.ts";
import { arch, easeInOut, easeOut, partWay, quiver } from "../../art/easing.ts";
import { ring } from "../../kit/board/common-effects.ts";
import { middleOf } from "../art/frame.ts";
import { TILE } from "../art/tile.ts";
import { BOOSTER_LOOKS } from "../booster-looks.ts";
import { formatScore, verdictOf } from "../words.ts";
import type { BoardPlayer } from "./board-player.ts";
import { DEBRIS_MS, spores, swing } from "./effects.ts";
import { animateFalls } from "./falling.ts";
import { animatePartyChange, animatePower } from "./party.ts";
import { animateChange, animateHeldBack, animateSpread } from "./spreading.ts";
import { animateWave } from "./wave.ts";

const BONUS_PACE = 3;

/** Carries on from wherever a drag has already brought the two pieces. */
async function animateSwap(player: BoardPlayer, from: Point, to: Point): Promise<void> {
  const { scene } = player;
  const dragged = scene.swapping?.amount ?? 0;
  player.sound("step");
  await player.tween(170 * (1 - dragged / 2), (progress) => {
    const eased = (dragged ? easeOut : easeInOut)(progress);
    scene.swapping = { from, to, amount: dragged + (1 - dragged) * eased };
  });
  const [first, second] = [scene.pieceAt(from), scene.pieceAt(to)];
  scene.swapping = undefined;
  if (first) scene.put(to, first.cell);
  if (second) scene.put(from, second.cell);
}

/** A swap that was refused or let go: the pieces go `peak` of the way, and spring back. */
export async function animateBounce(
  player: BoardPlayer,
  from: Point,
  to: Point,
  peak: number,
): Promise<void> {
  const { scene } = player;
  const dragged = scene.swapping?.amount ?? 0;
  const swapping = (amount: number) => {
    scene.swapping = { from, to, amount };
  };
  if (peak > dragged)
    await player.tween(100, (progress) => swapping(dragged + (peak - dragged) * easeOut(progress)));
  const reached = Math.max(peak, dragged);
  await player.tween(280, (progress) =>
    swapping(reached * (1 - progress) ** 2 * Math.cos(progress * Math.PI * 2.5)),
  );
  scene.swapping = undefined;
}

async function animateBooster(player: BoardPlayer, booster: Booster, at: Point | undefined): Promise<void> {
  if (!at) return;
  const { icon, colour } = BOOSTER_LOOKS[booster];
  void player.play(340, swing(at, icon));
  await player.tween(320);
  player.sound(booster === "bomb" ? "blast" : "hit");
  player.shake(booster === "bomb" ? 13 : 7);
  void player.play(460, ring(at, colour, (booster === "bomb" ? 2.1 : 0.9) * TILE));
}

/** The gems whirl in to the middle of the board and out to their new places. */
async function animateShuffle(player: BoardPlayer, tiles: readonly Travel[], asked: boolean): Promise<void> {
  const { scene, board } = player;
  const middle = middleOf(board);
  const whirling = tiles.map((tile) => ({
    ...tile,
    piece: scene.lift(tile.from) ?? scene.add(tile.from, tile.cell),
  }));
  if (!asked) {
    player.callOut("No moves: shuffling", PALETTE.text, 1400);
    await player.tween(500);
  }
  player.sound("spell");
  await player.tween(850, (progress) => {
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

async function animateCollected(player: BoardPlayer, at: Point): Promise<void> {
  const piece = player.scene.lift(at);
  if (!piece) return;
  player.sound("coin");
  player.decorate(DEBRIS_MS, spores(at, PALETTE.gold));
  player.gain([at[0], at[1] - 0.6], "1", PALETTE.gold);
  await player.tween(340, (progress) => {
    piece.at = [at[0], at[1] - 0.45 * arch(progress) + 0.6 * progress ** 2];
    piece.scale = 1 + 0.5 * arch(progress) - progress ** 4;
    piece.squash = 0.25 * quiver(progress);
  });
  player.scene.pieces.delete(piece);
}

async function animateBonus(player: BoardPlayer, at: Point | undefined, points: number): Promise<void> {
  if (player.pace !== BONUS_PACE) {
    player.sound("turn");
    player.callOut("Bonus moves!", PALETTE.gold, 1200);
    await player.tween(900);
    player.pace = BONUS_PACE;
  }
  player.gain(at ?? middleOf(player.board), formatScore(points), PALETTE.gold);
  if (at) {
    player.scene.put(at, { kind: "arrow", arrow: "four-way" });
    player.decorate(360, ring(at, PALETTE.gold, 1.2 * TILE));
  }
  await player.tween(380);
}

type Fall = Extract<PuzzleEvent, { type: "fell" | "slid" }>;

function isFall(event: PuzzleEvent | undefined): event is Fall {
  return event?.type === "fell" || event?.type === "slid";
}

function animateEvent(
  player: BoardPlayer,
  event: Exclude<PuzzleEvent, Fall>,
  previous: PuzzleEvent | undefined,
): Promise<void> {
  switch (event.type) {
    case "swapped":
      return animateSwap(player, event.from, event.to);
    case "tapped":
      void player.play(260, ring(event.at, "#FFFFFF", 0.9 * TILE));
      return player.tween(90);
    case "boosted":
      return animateBooster(player, event.booster, event.at);
    case "powered":
      return animatePower(player, event.ally, event.at);
    case "charged":
    case "healed":
    case "wounded":
      return animatePartyChange(player, event);
    case "wave":
      return animateWave(player, event);
    case "collected":
      return animateCollected(player, event.at);
    case "aged":
      return animateChange(player, event.spreaders, false);
    case "mutated":
    case "spreader_added":
      return animateChange(player, [event], true);
    case "spread":
      return animateSpread(player, event.births);
    case "held_back":
      return animateHeldBack(player, event.spreaders);
    case "shuffled":
      return animateShuffle(player, event.tiles, previous?.type === "boosted");
    case "bonus":
      return animateBonus(player, event.at, event.points);
    case "bonus_summed":
      for (const { at, cell } of event.cells) player.scene.put(at, cell);
      player.gain(middleOf(player.board), formatScore(event.points), PALETTE.gold);
      player.callOut(`And ${counted(event.moves, "more move")}`, PALETTE.gold, 1000);
      return player.tween(1000 * player.pace);
    case "ended":
      player.pace = 1;
      player.callOut(verdictOf(event), event.won ? PALETTE.gold : PALETTE.bad, 1000);
      return player.tween(850);
  }
}

/** Shows an action's events in order, and calls `reached` as each one comes on show. */
export async function animateEvents(
  player: BoardPlayer,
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
      await animateFalls(player, falls);
      falls = [];
    } else {
      alongside.push(animateEvent(player, event, events[index - 1]));
      if (next?.type === event.type && (event.type === "collected" || event.type === "mutated")) continue;
      await Promise.all(alongside);
      alongside = [];
    }
  }
}
