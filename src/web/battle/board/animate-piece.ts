import type { BattleEvent } from "../../../battle/rules.ts";
import { offset, samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { easeOut, partWay } from "../../art/easing.ts";
import { missile, shockwave, slash, smoke, sparks } from "./flourishes.ts";
import type { Piece } from "./scene.ts";
import type { Show } from "./show.ts";

export const VIOLET = "#C9A2FF";

type PieceEvent = Extract<BattleEvent, { id: number }>;

/** Shows something that happens to one fighter. */
export async function animatePiece(show: Show, piece: Piece, event: PieceEvent): Promise<void> {
  switch (event.type) {
    case "attacked":
      piece.gaze = event.at;
      if (event.style === "melee") {
        await show.lunge(piece, event.from, event.at, 0.42);
        show.garnish(200, slash(event.at));
        return show.tween(40);
      }
      if (event.style === "ranged") return show.flourish(260, missile(event.from, event.at));
      show.sound("spell");
      return show.flourish(300, missile(event.from, event.at, piece.side === "mob" ? VIOLET : "#6FEFFF"));
    case "damaged":
      piece.health = event.health;
      if (event.amount === 0) show.say(event.at, "Warded", "#9FF3FF");
      else show.say(event.at, `−${event.amount}`, event.side === "mob" ? PALETTE.preview : PALETTE.bad, 32);
      show.garnish(
        320,
        event.cause === "burst" ? shockwave(event.at, "#FF7A45") : sparks(event.at, PALETTE.preview, 52),
      );
      show.flinch(piece);
      show.sound("hit");
      return show.tween(event.cause === "splash" || event.cause === "spell" ? 70 : 170);
    case "shoved":
      await show.tween(samePoint(event.from, event.to) ? 0 : 170, (progress) => {
        piece.at = partWay(event.from, event.to, easeOut(progress));
      });
      show.garnish(360, smoke(event.from, "#E8DCC0"));
      return event.blocked ? show.lunge(piece, event.to, offset(event.to, event.direction), 0.28) : undefined;
    case "mob_despawned":
    case "squad_downed":
      show.sound("death");
      if (event.type === "mob_despawned" && event.loot.gold > 0)
        show.say(event.at, `+${event.loot.gold} gold`, PALETTE.gold);
      if (event.type === "mob_despawned" && event.cause === "pit") {
        return show.remove(piece, 380, (progress) => {
          piece.scale = 1 - progress * 0.85;
          piece.tilt = progress * 2.2;
        });
      }
      show.garnish(520, smoke(event.at, piece.side === "mob" ? "#4A3A52" : "#B4BFD6"));
      return show.remove(piece, 260, (progress) => {
        piece.tilt = progress * 1.3;
      });
    default:
      return showChange(show, piece, event);
  }
}

async function showChange(show: Show, piece: Piece, event: PieceEvent): Promise<void> {
  const glow = (text: string, colour: string) => {
    show.say(piece.at, text, colour, 22);
    show.garnish(420, shockwave(piece.at, colour));
    return show.tween(200);
  };
  switch (event.type) {
    case "moved":
      show.sound("step");
      return show.walk(piece, event.path);
    case "intent_shown":
      piece.gaze = event.at;
      return;
    case "intent_broken":
      show.say(piece.at, "No target", PALETTE.muted);
      return show.tween(160);
    case "healed": {
      const healer = event.by === event.id ? undefined : show.piece(event.by ?? -1);
      if (healer) await show.flourish(280, missile(healer.at, event.at, PALETTE.good));
      piece.health = event.health;
      show.sound("match");
      return glow(`+${event.amount}`, PALETTE.good);
    }
    case "warded":
      piece.warded = true;
      return;
    case "weakened":
      piece.weakened = true;
      return glow("Weakened", VIOLET);
    case "levelled_up":
      piece.health = event.health;
      piece.maxHealth = event.maxHealth;
      show.sound("combo");
      return glow(`Level ${event.level}`, PALETTE.gold);
  }
}
