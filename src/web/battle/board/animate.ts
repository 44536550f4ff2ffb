import type { BattleEvent, BattleState } from "../../../battle/rules.ts";
import { statusesAfter } from "../../../battle/traits/statuses.ts";
import { samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { easeOut, partWay } from "../../art/easing.ts";
import { banner as band } from "../../kit/board/common-effects.ts";
import { spellLook } from "../spell-look.ts";
import type { BattleStep } from "../words/narration.ts";
import { animatePiece } from "./animate-piece.ts";
import type { BattleAnimation } from "./battle-animation.ts";
import { fallingSign, shockwave, smoke } from "./battle-effects.ts";
import { AT_REST, type Piece } from "./scene.ts";

async function showEvent(
  animation: BattleAnimation,
  { setup, banner }: BattleState,
  event: BattleEvent,
): Promise<void> {
  const { scene } = animation;
  switch (event.type) {
    case "cast": {
      const spell = setup.spells.find(({ id }) => id === event.spell);
      if (!spell) return;
      const { icon, colour } = spellLook(spell);
      animation.sound("spell");
      await animation.play(260, fallingSign(event.at, icon, colour));
      if (event.tiles.length > 1) animation.sound("blast");
      for (const tile of event.tiles) animation.decorate(460, shockwave(tile, colour));
      return;
    }
    case "mob_spawned": {
      const gaze = banner.tile.point;
      const piece: Piece = { ...AT_REST, ...event, side: "mob", gaze, statuses: [], spent: false };
      scene.marks = scene.marks.filter(({ at }) => !samePoint(at, event.mark));
      scene.pieces.push(piece);
      animation.decorate(480, smoke(event.mark, event.risen ? "#4FE0A8" : PALETTE.violet));
      return animation.tween(170, (progress) => {
        piece.at = partWay(event.mark, event.at, progress);
        piece.scale = 0.2 + easeOut(progress) * 0.8;
      });
    }
    case "marked":
      scene.marks = [...scene.marks, event];
      return animation.decorate(400, shockwave(event.at, event.rising ? "#4FE0A8" : PALETTE.violet));
    case "remains_crushed":
      scene.marks = scene.marks.filter(({ at }) => !samePoint(at, event.at));
      return animation.say(event.at, "Laid to rest", PALETTE.good);
    case "round_started":
      for (const piece of scene.pieces) {
        piece.spent = false;
        piece.statuses = statusesAfter(piece.statuses, piece.side, "mobs");
      }
      return animation.sound("turn");
    case "wave_started":
      animation.sound("alarm");
      return animation.play(800, band(`Wave ${event.wave + 1}`, PALETTE.violet, { caption: event.name }));
    case "camp_pitched":
      return animation.play(800, band("Wave cleared", PALETTE.gold));
    case "bought":
      return animation.sound("coin");
    case "ended":
      animation.sound(event.won ? "victory" : "defeat");
      return animation.play(
        1100,
        band(event.won ? "Victory" : "Defeat", event.won ? PALETTE.gold : PALETTE.bad),
      );
    default: {
      const piece = "id" in event ? animation.piece(event.id) : undefined;
      return piece && "id" in event ? animatePiece(animation, piece, event) : undefined;
    }
  }
}

/** An intent leaves the board as it is carried out, or as its mob is moved or killed. */
function retireThreats({ scene }: BattleAnimation, event: BattleEvent): void {
  if (event.type === "round_started") scene.threats = [];
  const acting = event.type === "healed" ? event.by : "id" in event && event.type !== "damaged" && event.id;
  scene.threats = scene.threats.filter(({ mob }) => mob.id !== acting);
}

export async function animate(animation: BattleAnimation, { before, events }: BattleStep): Promise<void> {
  animation.scene.losses = new Map();
  let walks: Promise<void>[] = [];
  for (const event of events) {
    retireThreats(animation, event);
    // Mobs set off one after another, without waiting for each other to arrive.
    if (event.type === "moved" || event.type === "intent_shown") {
      walks.push(showEvent(animation, before, event));
      if (event.type === "moved") await animation.tween(70);
      continue;
    }
    await Promise.all(walks);
    walks = [];
    await showEvent(animation, before, event);
  }
  await Promise.all(walks);
}
