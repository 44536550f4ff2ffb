import type { BattleEvent } from "../../../battle/rules.ts";
import { STATUSES } from "../../../battle/traits/statuses.ts";
import { offset, samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { easeOut, partWay } from "../../art/easing.ts";
import type { BattleAnimation } from "./battle-animation.ts";
import { missile, shockwave, slash, smoke, sparks } from "./battle-effects.ts";
import type { Piece } from "./scene.ts";

type PieceEvent = Extract<BattleEvent, { id: number }>;

/** Shows something that happens to one fighter. */
export async function animatePiece(
  animation: BattleAnimation,
  piece: Piece,
  event: PieceEvent,
): Promise<void> {
  const glow = (text: string, colour: string) => {
    animation.say(piece.at, text, colour, 22);
    animation.decorate(420, shockwave(piece.at, colour));
    return animation.tween(200);
  };

  switch (event.type) {
    case "attacked":
      piece.gaze = event.at;
      if (event.style === "melee") {
        await animation.lunge(piece, event.from, event.at, 0.42);
        animation.decorate(200, slash(event.at));
        return animation.tween(40);
      }
      if (event.style === "ranged") return animation.play(260, missile(event.from, event.at));
      animation.sound("spell");
      return animation.play(
        300,
        missile(event.from, event.at, piece.side === "mob" ? PALETTE.violet : "#6FEFFF"),
      );
    case "damaged":
      piece.health = event.health;
      if (event.amount === 0) animation.say(event.at, "Warded", "#9FF3FF");
      else
        animation.say(event.at, `−${event.amount}`, event.side === "mob" ? PALETTE.preview : PALETTE.bad, 32);
      animation.decorate(
        320,
        event.cause === "burst" ? shockwave(event.at, "#FF7A45") : sparks(event.at, PALETTE.preview, 52),
      );
      animation.flinch(piece);
      animation.sound("hit");
      return animation.tween(event.cause === "splash" || event.cause === "spell" ? 70 : 170);
    case "shoved":
      await animation.tween(samePoint(event.from, event.to) ? 0 : 170, (progress) => {
        piece.at = partWay(event.from, event.to, easeOut(progress));
      });
      animation.decorate(360, smoke(event.from, "#E8DCC0"));
      return event.blocked
        ? animation.lunge(piece, event.to, offset(event.to, event.direction), 0.28)
        : undefined;
    case "mob_despawned":
    case "squad_downed":
      animation.sound("death");
      if (event.type === "mob_despawned" && event.loot.gold > 0)
        animation.say(event.at, `+${event.loot.gold} gold`, PALETTE.gold);
      if (event.type === "mob_despawned" && event.cause === "pit") {
        return animation.remove(piece, 380, (progress) => {
          piece.scale = 1 - progress * 0.85;
          piece.tilt = progress * 2.2;
        });
      }
      animation.decorate(520, smoke(event.at, piece.side === "mob" ? "#4A3A52" : PALETTE.muted));
      return animation.remove(piece, 260, (progress) => {
        piece.tilt = progress * 1.3;
      });

    case "moved":
      animation.sound("step");
      return animation.walk(piece, event.path);
    case "intent_shown":
      piece.gaze = event.at;
      return;
    case "intent_broken":
    case "shove_resisted":
      animation.say(piece.at, event.type === "intent_broken" ? "No target" : "Stands firm", PALETTE.muted);
      return animation.tween(160);
    case "healed": {
      const healer = event.by === event.id ? undefined : animation.piece(event.by ?? -1);
      if (healer) await animation.play(280, missile(healer.at, event.at, PALETTE.good));
      piece.health = event.health;
      animation.sound("match");
      return glow(`+${event.amount}`, PALETTE.good);
    }

    case "status_gained":
      piece.statuses = [...piece.statuses, { ...event, name: event.status }];
      return glow(STATUSES[event.status].label, event.status === "warded" ? PALETTE.cyan : PALETTE.violet);
    case "levelled_up":
      piece.health = event.health;
      piece.maxHealth = event.maxHealth;
      animation.sound("combo");
      return glow(`Level ${event.level}`, PALETTE.gold);
  }
}
