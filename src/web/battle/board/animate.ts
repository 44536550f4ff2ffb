import type { BattleEvent, BattleState } from "../../../battle/rules.ts";
import { samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { easeOut, partWay } from "../../art/easing.ts";
import { spellLook } from "../spell-look.ts";
import type { BattleStep } from "../words/narration.ts";
import { animatePiece, VIOLET } from "./animate-piece.ts";
import { fallingSign, proclamation, shockwave, smoke } from "./flourishes.ts";
import { createPiece } from "./scene.ts";
import type { Show } from "./show.ts";

async function showEvent(show: Show, { setup, banner }: BattleState, event: BattleEvent): Promise<void> {
  const { scene } = show;
  switch (event.type) {
    case "cast": {
      const spell = setup.spells.find(({ id }) => id === event.spell);
      if (!spell) return;
      const { icon, colour } = spellLook(spell);
      show.sound("spell");
      await show.flourish(260, fallingSign(event.at, icon, colour));
      if (event.tiles.length > 1) show.sound("blast");
      for (const tile of event.tiles) show.garnish(460, shockwave(tile, colour));
      return;
    }
    case "mob_spawned": {
      const piece = createPiece({ ...event, side: "mob", gaze: banner.tile.point });
      scene.marks = scene.marks.filter(({ at }) => !samePoint(at, event.mark));
      scene.pieces.push(piece);
      show.garnish(480, smoke(event.mark, event.risen ? "#4FE0A8" : VIOLET));
      return show.tween(170, (progress) => {
        piece.at = partWay(event.mark, event.at, progress);
        piece.scale = 0.2 + easeOut(progress) * 0.8;
      });
    }
    case "marked":
      scene.marks = [...scene.marks, event];
      return show.garnish(400, shockwave(event.at, event.rising ? "#4FE0A8" : VIOLET));
    case "remains_crushed":
      scene.marks = scene.marks.filter(({ at }) => !samePoint(at, event.at));
      return show.say(event.at, "Laid to rest", PALETTE.good);
    case "round_started":
      for (const piece of scene.pieces) Object.assign(piece, { spent: false, warded: false });
      return show.sound("turn");
    case "wave_started":
      show.sound("alarm");
      return show.flourish(800, proclamation(`Wave ${event.wave + 1}`, event.name, VIOLET));
    case "camp_pitched":
      return show.flourish(800, proclamation("Wave cleared", "", PALETTE.gold));
    case "bought":
      return show.sound("coin");
    case "ended":
      show.sound(event.won ? "victory" : "defeat");
      return show.flourish(
        1100,
        proclamation(event.won ? "Victory" : "Defeat", "", event.won ? PALETTE.gold : PALETTE.bad),
      );
    default: {
      const piece = "id" in event ? show.piece(event.id) : undefined;
      return piece && "id" in event ? animatePiece(show, piece, event) : undefined;
    }
  }
}

/** An intent leaves the board as it is carried out, or as its mob is moved or killed. */
function retireThreats({ scene }: Show, event: BattleEvent): void {
  if (event.type === "round_started") scene.threats = [];
  const acting = event.type === "healed" ? event.by : "id" in event && event.type !== "damaged" && event.id;
  scene.threats = scene.threats.filter(({ mob }) => mob.id !== acting);
}

export async function animate(show: Show, { before, events }: BattleStep): Promise<void> {
  show.scene.losses = new Map();
  let walks: Promise<void>[] = [];
  for (const event of events) {
    retireThreats(show, event);
    // Mobs set off one after another, without waiting for each other to arrive.
    if (event.type === "moved" || event.type === "intent_shown") {
      walks.push(showEvent(show, before, event));
      if (event.type === "moved") await show.tween(70);
      continue;
    }
    await Promise.all(walks);
    walks = [];
    await showEvent(show, before, event);
  }
  await Promise.all(walks);
}
