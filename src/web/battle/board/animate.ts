import type { BattleEvent, BattleState } from "../../../battle/rules.ts";
import { offset, samePoint } from "../../../core/grid.ts";
import { PALETTE } from "../../art/palette.ts";
import { along } from "../field/view.ts";
import { spellLook } from "../spell-look.ts";
import type { BattleStep } from "../words/narration.ts";
import {
  easeOut,
  fallingSign,
  missile,
  proclamation,
  shockwave,
  slash,
  smoke,
  sparks,
} from "./flourishes.ts";
import type { Performance } from "./performance.ts";
import { createPiece, type Piece } from "./scene.ts";

const VIOLET = "#C9A2FF";

type PieceEvent = Extract<BattleEvent, { id: number }>;

async function showBlow(show: Performance, piece: Piece, event: PieceEvent): Promise<void> {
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
        piece.at = along(event.from, event.to, easeOut(progress));
      });
      show.garnish(360, smoke(event.from, "#E8DCC0"));
      return event.blocked ? show.lunge(piece, event.to, offset(event.to, event.direction), 0.28) : undefined;
    case "mobDespawned":
    case "squadDowned":
      show.sound("death");
      if (event.type === "mobDespawned" && event.cause === "pit") {
        return show.remove(piece, 380, (progress) => {
          piece.scale = 1 - progress * 0.85;
          piece.tilt = progress * 2.2;
        });
      }
      show.garnish(520, smoke(event.at, piece.side === "mob" ? "#4A3A52" : "#B4BFD6"));
      if (event.type === "mobDespawned" && event.loot.gold > 0)
        show.say(event.at, `+${event.loot.gold} gold`, PALETTE.gold);
      return show.remove(piece, 260, (progress) => {
        piece.tilt = progress * 1.3;
      });
    default:
      return showChange(show, piece, event);
  }
}

async function showChange(show: Performance, piece: Piece, event: PieceEvent): Promise<void> {
  const glow = (text: string, colour: string) => {
    show.say(piece.at, text, colour, 22);
    show.garnish(420, shockwave(piece.at, colour));
    return show.tween(200);
  };
  switch (event.type) {
    case "moved":
      show.sound("step");
      return show.walk(piece, event.path);
    case "intentShown":
      piece.gaze = event.at;
      return;
    case "intentBroken":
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
    case "levelledUp":
      piece.health = event.health;
      piece.maxHealth = event.maxHealth;
      show.sound("combo");
      return glow(`Level ${event.level}`, PALETTE.gold);
  }
}

async function showEvent(
  show: Performance,
  { setup, banner }: BattleState,
  event: BattleEvent,
): Promise<void> {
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
    case "mobSpawned": {
      const piece = createPiece({ ...event, side: "mob", gaze: banner.tile.point });
      scene.marks = scene.marks.filter(({ at }) => !samePoint(at, event.mark));
      scene.pieces.push(piece);
      show.garnish(480, smoke(event.mark, event.risen ? "#4FE0A8" : VIOLET));
      return show.tween(170, (progress) => {
        piece.at = along(event.mark, event.at, progress);
        piece.scale = 0.2 + easeOut(progress) * 0.8;
      });
    }
    case "marked":
      scene.marks = [...scene.marks, event];
      return show.garnish(400, shockwave(event.at, event.rising ? "#4FE0A8" : VIOLET));
    case "remainsCrushed":
      scene.marks = scene.marks.filter(({ at }) => !samePoint(at, event.at));
      return show.say(event.at, "Laid to rest", PALETTE.good);
    case "roundStarted":
      for (const piece of scene.pieces) Object.assign(piece, { spent: false, warded: false });
      return show.sound("turn");
    case "waveStarted":
      show.sound("alarm");
      return show.flourish(800, proclamation(`Wave ${event.wave + 1}`, event.name, VIOLET));
    case "campPitched":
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
      return piece && "id" in event ? showBlow(show, piece, event) : undefined;
    }
  }
}

/** An intent leaves the board as it is carried out, or as its mob is moved or killed. */
function retireThreats({ scene }: Performance, event: BattleEvent): void {
  if (event.type === "roundStarted") scene.threats = [];
  const acting = event.type === "healed" ? event.by : "id" in event && event.type !== "damaged" && event.id;
  scene.threats = scene.threats.filter(({ mob }) => mob.id !== acting);
}

export async function animate(show: Performance, { before, events }: BattleStep): Promise<void> {
  show.scene.losses = new Map();
  let walks: Promise<void>[] = [];
  for (const event of events) {
    retireThreats(show, event);
    // Mobs set off one after another, without waiting for each other to arrive.
    if (event.type === "moved" || event.type === "intentShown") {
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
