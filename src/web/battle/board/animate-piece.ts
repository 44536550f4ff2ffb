import type { BattleEvent } from "../../../battle/rules.ts";
import { STATUSES } from "../../../battle/traits/statuses.ts";
import { PALETTE } from "../../../core/palette.ts";
import { arch, easeInOut, partWay } from "../../art/easing.ts";
import { banner as band, ring } from "../../kit/board/common-effects.ts";
import { showAttack, showDamage, showFall, showShove } from "./animate-blow.ts";
import type { BattleAnimation } from "./battle-animation.ts";
import { missile, shockwave } from "./battle-effects.ts";
import type { Piece } from "./scene.ts";
import { STATUS_LOOKS } from "./status-looks.ts";

type PieceEvent = Extract<BattleEvent, { id: number }>;

const SETBACKS = { intent_broken: "No target", shove_resisted: "Stands firm", stunned: "Stunned" };

/** Shows something that happens to one fighter. */
export async function animatePiece(
  animation: BattleAnimation,
  piece: Piece,
  event: PieceEvent,
): Promise<void> {
  const glow = (text: string, colour: string, lasts = 130) => {
    animation.say(piece.at, text, colour, 22);
    animation.decorate(420, shockwave(piece.at, colour));
    return animation.tween(lasts);
  };

  switch (event.type) {
    case "attacked":
      return showAttack(animation, piece, event);
    case "damaged":
      return showDamage(animation, piece, event);
    case "shoved":
      return showShove(animation, piece, event);
    case "mob_despawned":
      if (event.loot.gold > 0) animation.say(event.at, `+${event.loot.gold} gold`, PALETTE.gold);
      return showFall(animation, piece, event.cause === "pit");
    case "squad_downed":
      return showFall(animation, piece, false);

    case "moved":
      animation.sound("step");
      return animation.walk(piece, event.path);
    case "swapped": {
      const other = animation.piece(event.other);
      animation.sound("step");
      return animation.tween(240, (progress) => {
        piece.at = partWay(event.from, event.at, easeInOut(progress));
        if (other) other.at = partWay(event.at, event.from, easeInOut(progress));
        const leaper = piece.side === "banner" ? other : piece;
        if (leaper && !animation.calm) leaper.lift = arch(progress) * 30;
      });
    }
    case "intent_shown":
      piece.gaze = event.at;
      return;
    case "intent_broken":
    case "shove_resisted":
    case "stunned":
      animation.say(piece.at, SETBACKS[event.type], event.type === "stunned" ? PALETTE.gold : PALETTE.muted);
      return animation.tween(140);
    case "healed": {
      const healer = event.by === event.id ? undefined : animation.piece(event.by ?? -1);
      if (healer) await animation.play(220, missile(healer.at, event.at, PALETTE.good));
      piece.health = event.health;
      animation.sound("match");
      return glow(`+${event.amount}`, PALETTE.good, healer ? 130 : 60);
    }

    case "status_gained": {
      const { status: name } = event;
      piece.statuses = [...piece.statuses.filter((held) => held.name !== name), { ...event, name }];
      return glow(STATUSES[name].label, STATUS_LOOKS[name].colour, 90);
    }
    case "levelled_up":
      piece.health = event.health;
      piece.maxHealth = event.maxHealth;
      animation.sound("combo");
      return glow(`Level ${event.level}`, PALETTE.gold, 200);
    case "second_phase_began":
      piece.phase = "second";
      animation.sound("alarm");
      animation.shake(12);
      animation.decorate(700, ring(event.at, PALETTE.foe, 260));
      await animation.tween(260, (progress) => {
        if (!animation.calm) piece.scale = 1 + arch(progress) * 0.25;
      });
      return animation.play(1700, band(event.name, PALETTE.bad, { caption: event.description }));
  }
}
