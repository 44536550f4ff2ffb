import type { BattleEvent } from "../../../battle/rules.ts";
import { manhattan, type Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { ring } from "../../kit/board/common-effects.ts";
import type { BattleAnimation } from "./battle-animation.ts";
import { smoke, sparks } from "./battle-effects.ts";
import { debris, explosion, leavingCage, liftingHatch, washing } from "./ground-effects.ts";

const EARTH = "#A87A48";

function without(tiles: readonly Point[], gone: readonly Point[]): Point[] {
  return tiles.filter((tile) => !gone.includes(tile));
}

function animateCreep(animation: BattleAnimation, event: BattleEvent): Promise<void> | undefined {
  const { scene, stage } = animation;
  switch (event.type) {
    case "creep_hatched":
      scene.hatched = event.tiles;
      for (const tile of event.tiles) animation.decorate(380, ring(tile, stage.creepColour, 44));
      return;
    case "creep_spread": {
      const stained = stage.state.board.tiles.filter(({ index }) => (scene.creep[index] ?? 0) > 0);
      const fromCreep = (tile: Point) => Math.min(9, ...stained.map(({ point }) => manhattan(point, tile)));
      animation.sound("spread");
      return animation.ripple(event.tiles, fromCreep, true, (tile) => {
        scene.hatched = without(scene.hatched, [tile]);
        animation.decorate(420, debris(tile, stage.creepColour, 4));
      });
    }
    case "creep_cleansed": {
      const { origin } = animation;
      animation.sound("wash");
      return animation.ripple(
        event.tiles,
        (tile) => manhattan(tile, origin ?? tile),
        false,
        (tile) => animation.decorate(520, washing(tile)),
      );
    }
    case "creep_held":
      scene.hatched = without(scene.hatched, event.tiles);
      for (const tile of event.tiles) animation.decorate(620, liftingHatch(tile, stage.creepColour));
      if (event.tiles[0]) animation.say(event.tiles[0], "Held back", PALETTE.gold);
      return animation.tween(120);
    default:
      return;
  }
}

/** Shows something that happens to tiles, and nothing for any other event. */
export function animateGround(animation: BattleAnimation, event: BattleEvent): Promise<void> | undefined {
  const { scene } = animation;
  switch (event.type) {
    case "blast_set": {
      const { tiles, amount } = event;
      scene.blasts = [
        ...scene.blasts.filter(({ at }) => !tiles.includes(at)),
        ...tiles.map((at) => ({ at, amount })),
      ];
      for (const tile of tiles) animation.decorate(380, ring(tile, "#FFB03A", 48));
      animation.sound("select");
      return animation.tween(110);
    }
    case "blasted":
      scene.blasts = [];
      animation.origin = undefined;
      for (const tile of event.tiles) {
        animation.decorate(480, explosion(tile));
        animation.decorate(560, debris(tile, "#5A4636", 5));
      }
      animation.sound("blast");
      animation.shake(9);
      return animation.tween(160);
    case "pit_dug":
    case "pit_filled":
      scene.pits = event.type === "pit_dug" ? [...scene.pits, event.at] : without(scene.pits, [event.at]);
      animation.decorate(520, debris(event.at, EARTH, 10));
      animation.decorate(420, smoke(event.at, EARTH));
      animation.sound("build");
      return animation.tween(120);
    case "captive_freed":
    case "captive_lost": {
      const freed = event.type === "captive_freed";
      scene.captives = without(scene.captives, [event.at]);
      animation.decorate(600, leavingCage(event.at, freed));
      animation.say(event.at, freed ? "Freed" : "Captive lost", freed ? PALETTE.good : PALETTE.bad, 24);
      animation.sound(freed ? "combo" : "death");
      return animation.tween(300);
    }
    case "chest_opened":
      scene.chests = without(scene.chests, [event.at]);
      animation.decorate(620, debris(event.at, PALETTE.gold, 14));
      animation.decorate(360, sparks(event.at, PALETTE.gold, 64));
      animation.say(event.at, "Chest opened", PALETTE.gold, 22);
      animation.sound("coin");
      return animation.tween(220);
    default:
      return animateCreep(animation, event);
  }
}
