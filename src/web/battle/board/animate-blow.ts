import type { BattleEvent, DamageCause } from "../../../battle/events.ts";
import { manhattan, offset, samePoint } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { PALETTE } from "../../../core/palette.ts";
import { arch, easeOut, partWay } from "../../art/easing.ts";
import { type BattleAnimation, heading } from "./battle-animation.ts";
import { missile, shockwave, slash, smoke, sparks } from "./battle-effects.ts";
import { debris, explosion } from "./ground-effects.ts";
import { AT_REST, type Piece } from "./scene.ts";
import { STATUS_LOOKS } from "./status-looks.ts";

type EventOf<Type extends BattleEvent["type"]> = Extract<BattleEvent, { type: Type }>;

const DUST = "#E8DCC0";

/** These strike several at once, so each holds the game up only briefly. */
const SWEEPING: readonly DamageCause[] = [
  "splash",
  "spell",
  "burst",
  "blast",
  "collision",
  "creep",
  "poison",
];

export async function showAttack(animation: BattleAnimation, piece: Piece, event: EventOf<"attacked">) {
  const { from, at, style } = event;
  const way = heading(from, at);
  piece.gaze = at;
  animation.origin = from;
  await animation.windUp(piece, way);
  if (style === "melee") {
    await animation.lunge(piece, way, manhattan(from, at) > 1 ? 0.8 : 0.45);
    return animation.decorate(200, slash(at));
  }
  void animation.lunge(piece, way, 0.12);
  if (style === "magic") animation.sound("spell");
  const glow = style === "ranged" ? undefined : piece.side === "mob" ? PALETTE.violet : "#6FEFFF";
  return animation.play(130 + manhattan(from, at) * 22, missile(from, at, glow));
}

export async function showDamage(animation: BattleAnimation, piece: Piece, event: EventOf<"damaged">) {
  const { at, amount, cause } = event;
  if (amount === 0) {
    animation.say(at, "Warded", STATUS_LOOKS.warded.colour);
    animation.decorate(300, shockwave(at, STATUS_LOOKS.warded.colour));
    return animation.tween(120);
  }
  const force = event.health === 0 ? 1 : clamp((amount / piece.maxHealth) * 1.8, 0.15, 0.85);
  const seeping = { creep: animation.stage.creepColour, poison: STATUS_LOOKS.poisoned.colour };
  const fumes = cause === "creep" || cause === "poison" ? seeping[cause] : undefined;
  const holds = !SWEEPING.includes(cause);
  const way = fumes ? AT_REST.sway : heading(animation.origin ?? at, at);
  animation.sound("hit");
  if (fumes) animation.decorate(480, smoke(at, fumes));
  else
    animation.decorate(320, cause === "burst" ? explosion(at) : sparks(at, PALETTE.preview, 42 + force * 30));
  await animation.reel(piece, way, force, holds);
  piece.health = event.health;
  animation.say(
    at,
    `−${amount}`,
    fumes ?? (event.side === "mob" ? PALETTE.preview : PALETTE.bad),
    27 + force * 11,
  );
  if (!fumes) {
    animation.shake(1.5 + force * 6);
    animation.decorate(
      480,
      debris(at, event.side === "mob" ? "#C9473B" : "#B9C6DE", Math.round(2 + force * 6)),
    );
  }
  return animation.tween(holds ? 110 : 70);
}

export async function showShove(animation: BattleAnimation, piece: Piece, event: EventOf<"shoved">) {
  const { from, to, direction, blocked } = event;
  animation.origin = offset(to, [-direction[0], -direction[1]]);
  if (!samePoint(from, to)) {
    animation.decorate(380, smoke(from, DUST));
    await animation.tween(110 + manhattan(from, to) * 45, (progress) => {
      piece.at = partWay(from, to, blocked ? progress : easeOut(progress));
      piece.lift = animation.calm ? 0 : arch(progress) * 8;
    });
  }
  if (!blocked) return animation.decorate(300, smoke(to, DUST));
  await animation.lunge(piece, direction, 0.3);
  animation.sound("build");
  animation.shake(7);
  animation.decorate(520, debris(partWay(to, offset(to, direction), 0.5), "#B4B4B8", 9));
  return animation.tween(60);
}

/** The body goes on falling while the next thing happens. */
export function showFall(animation: BattleAnimation, piece: Piece, inPit: boolean): Promise<void> {
  const { at } = piece;
  const way = heading(animation.origin ?? at, at);
  const great = piece.duty === "nest" || piece.duty === "leader";
  animation.origin = at;
  animation.sound(great ? "collapse" : "death");
  if (great) animation.shake(12);
  if (inPit) {
    return animation.remove(piece, 360, (progress) => {
      piece.scale = 1 - progress * 0.85;
      piece.tilt = progress * 2.2;
    });
  }
  if (piece.duty === "nest") {
    animation.decorate(520, shockwave(at, animation.stage.creepColour));
    animation.decorate(680, debris(at, animation.stage.creepColour, 18));
    return animation.remove(piece, 260, (progress) => {
      piece.squash = progress * progress * 0.8;
    });
  }
  const side = Math.sign(way[0] || way[1]) || 1;
  animation.decorate(620, smoke(partWay(at, offset(at, way), 0.3), DUST));
  animation.meanwhile(
    animation.remove(piece, great ? 800 : 440, (progress) => {
      const toppled = Math.min(1, progress / 0.45);
      piece.sway = partWay(AT_REST.sway, way, easeOut(toppled) * 0.22);
      piece.tilt = side * toppled * toppled * 1.5;
      piece.lift = toppled < 1 ? arch(toppled) * 16 : arch(Math.min(1, (progress - 0.45) / 0.2)) * 4;
    }),
  );
  return animation.tween(great ? 420 : 150);
}
