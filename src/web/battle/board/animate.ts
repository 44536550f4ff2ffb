import { fieldName } from "../../../battle/field/name.ts";
import type { BattleEvent } from "../../../battle/rules.ts";
import { statusesAfter } from "../../../battle/traits/statuses.ts";
import { samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { easeOut, partWay } from "../../art/easing.ts";
import { banner as band, ring } from "../../kit/board/common-effects.ts";
import { spellLook } from "../spell-look.ts";
import { traitName } from "../words/fighters.ts";
import type { BattleStep } from "../words/narration.ts";
import { describeOutcome } from "../words/objectives.ts";
import { animateGround } from "./animate-ground.ts";
import { animatePiece } from "./animate-piece.ts";
import type { BattleAnimation } from "./battle-animation.ts";
import { fallingSign, shockwave, smoke } from "./battle-effects.ts";
import { AT_REST, nearestFoe, type Piece } from "./scene.ts";

/** A step with more blows than this is played faster, so that a crowd's turn does not drag. */
const UNHURRIED_BLOWS = 4;

function showSpawn(animation: BattleAnimation, event: Extract<BattleEvent, { type: "mob_spawned" }>) {
  const { scene, stage } = animation;
  const piece: Piece = {
    ...AT_REST,
    ...event,
    side: "mob",
    phase: stage.state.roster.mob(event).hasSecondPhase ? "first" : undefined,
    gaze: nearestFoe(stage.state, "mob", event.at),
    statuses: [],
    spent: false,
  };
  scene.marks = scene.marks.filter(({ at }) => !samePoint(at, event.mark));
  scene.pieces.push(piece);
  animation.origin = event.at;
  animation.decorate(480, smoke(event.mark, event.risen ? "#4FE0A8" : PALETTE.violet));
  if (event.duty === "leader") animation.shake(9);
  return animation.tween(event.duty === "leader" ? 320 : 110, (progress) => {
    piece.at = partWay(event.mark, event.at, progress);
    if (animation.calm) piece.opacity = progress;
    else piece.scale = 0.2 + easeOut(progress) * 0.8;
  });
}

async function showEvent(animation: BattleAnimation, event: BattleEvent): Promise<void> {
  const { scene, stage } = animation;
  switch (event.type) {
    case "cast": {
      const spell = stage.state.setup.spells.find(({ id }) => id === event.spell);
      if (!spell) return;
      const { icon, colour } = spellLook(spell);
      animation.origin = event.at;
      animation.sound("spell");
      await animation.play(260, fallingSign(event.at, icon, colour));
      if (event.tiles.length > 1) animation.sound("blast");
      for (const tile of event.tiles) animation.decorate(460, shockwave(tile, colour));
      return;
    }
    case "mob_spawned":
      return showSpawn(animation, event);
    case "marked":
      scene.marks = [...scene.marks, event];
      return animation.decorate(400, shockwave(event.at, event.rising ? "#4FE0A8" : PALETTE.violet));
    case "remains_crushed":
      scene.marks = scene.marks.filter(({ at }) => !samePoint(at, event.at));
      return animation.say(event.at, "Laid to rest", PALETTE.good);
    case "trait_acted": {
      const [piece, name] = [animation.piece(event.id), traitName(stage.state, event)];
      stage.flash(event.id, event.trait);
      if (!piece || !name) return;
      animation.say(piece.at, name, piece.side === "mob" ? PALETTE.violet : PALETTE.gold, 16);
      return animation.decorate(
        420,
        ring(piece.at, piece.side === "mob" ? PALETTE.violet : PALETTE.gold, 52),
      );
    }
    case "readied": {
      const piece = animation.piece(event.id);
      return piece && animation.say(piece.at, "Again!", PALETTE.good);
    }
    case "mana_gained":
      if (animation.origin) animation.say(animation.origin, `+${event.amount} mana`, PALETTE.mana);
      return;
    case "round_started":
      for (const piece of scene.pieces) {
        piece.spent = false;
        piece.statuses = statusesAfter(piece.statuses, piece.side, "mobs");
      }
      return animation.sound("turn");
    case "wave_started": {
      const led = scene.marks.some(({ duty, wave }) => duty === "leader" && wave === event.wave);
      const words = led
        ? [event.name, fieldName(stage.state) ?? "Their leader comes"]
        : [`Wave ${event.wave + 1}`, event.name];
      animation.sound("alarm");
      void animation.play(900, band(words[0] ?? "", PALETTE.violet, { caption: words[1] }));
      return animation.tween(520);
    }
    case "camp_pitched":
      return animation.play(800, band("Wave cleared", PALETTE.gold));
    case "bought":
    case "goal_paid":
      return animation.sound("coin");
    case "ended": {
      const caption = describeOutcome(event.reason);
      await animation.finish();
      animation.sound(event.won ? "victory" : "defeat");
      return animation.play(
        1100,
        band(event.won ? "Victory" : "Defeat", event.won ? PALETTE.gold : PALETTE.bad, { caption }),
      );
    }
    default: {
      await animateGround(animation, event);
      const piece = "id" in event ? animation.piece(event.id) : undefined;
      return piece && "id" in event ? animatePiece(animation, piece, event) : undefined;
    }
  }
}

const RETIRING: readonly BattleEvent["type"][] = [
  "attacked",
  "intent_shown",
  "intent_broken",
  "stunned",
  "moved",
  "shoved",
  "swapped",
  "mob_despawned",
];

/** An intent leaves the board as it is carried out, or as its mob is moved or killed. */
function retireThreats({ scene }: BattleAnimation, event: BattleEvent): void {
  if (event.type === "round_started") scene.threats = [];
  const acting = [
    event.type === "healed" && event.by,
    event.type === "swapped" && event.other,
    RETIRING.includes(event.type) && "id" in event && event.id,
  ];
  scene.threats = scene.threats.filter(({ mob }) => !acting.includes(mob.id));
}

export async function animate(animation: BattleAnimation, { events }: BattleStep): Promise<void> {
  const blows = events.filter(({ type }) => type === "attacked").length;
  animation.pace = Math.min(1.5, Math.max(1, blows / UNHURRIED_BLOWS));
  const walks = new Map<number, Promise<void>>();
  for (const event of events) {
    retireThreats(animation, event);
    // Mobs set off one after another, without waiting for each other to arrive.
    if (event.type === "moved") {
      await walks.get(event.id);
      walks.set(event.id, showEvent(animation, event));
      await animation.tween(55);
      continue;
    }
    if (event.type !== "intent_shown") await Promise.all(walks.values());
    await showEvent(animation, event);
  }
  await Promise.all([...walks.values(), animation.finish()]);
}
