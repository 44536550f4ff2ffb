import { manhattan, type Point } from "../../../core/grid.ts";
import { sumBy } from "../../../core/numbers.ts";
import { bestBy } from "../../../core/order.ts";
import { PALETTE } from "../../../core/palette.ts";
import type { Wave } from "../../../puzzle/events.ts";
import { lit } from "../../art/colour.ts";
import { arch, easeInOut, overshoot, partWay, quiver } from "../../art/easing.ts";
import type { Cue } from "../../kit/board/animation-player.ts";
import { ring } from "../../kit/board/common-effects.ts";
import { colourOf } from "../art/cell.ts";
import { gemOf } from "../art/gems.ts";
import { WARD } from "../art/specials.ts";
import { TILE } from "../art/tile.ts";
import { formatScore } from "../words.ts";
import type { BoardPlayer } from "./board-player.ts";
import { beam, DEBRIS_MS, shards, spores, thread } from "./effects.ts";

const POP_MS = 210;
const CHAIN_MS = 110;
const BEAM_MS_A_CELL = 24;
const CURE_MS = 240;
const FIRST_CHEERED_WAVE = 3;
/** Matched gems this near a new arrow of their colour are drawn into it. */
const GATHER_REACH = 4;

/** When the first beam, or a cure, reaches a cell. */
function delayAt({ fired, cured }: Wave, at: Point): number {
  const beams = fired.flatMap(({ at: from, arrow }, order) => {
    const inLine = (arrow !== "column" && from[1] === at[1]) || (arrow !== "row" && from[0] === at[0]);
    return inLine ? order * CHAIN_MS + manhattan(from, at) * BEAM_MS_A_CELL : [];
  });
  const cure = cured.some(({ to }) => manhattan(to, at) === 0) ? CURE_MS : 0;
  return beams.length > 0 ? Math.min(...beams) : cure;
}

/** Takes a piece off the board: it swells and bursts, or else rushes `into` another cell. */
function vanish(player: BoardPlayer, at: Point, delay: number, into?: Point): Cue[] {
  const piece = player.scene.lift(at);
  if (!piece) return [];
  const colour = colourOf(piece.cell, player.look);
  const burst = () => {
    player.decorate(DEBRIS_MS, (piece.cell.kind === "spreader" ? spores : shards)(at, colour));
    player.decorate(300, ring(at, colour, 0.62 * TILE));
  };
  const frame = (progress: number) => {
    if (into) piece.at = partWay(at, into, easeInOut(progress));
    piece.scale = into ? 1 - 0.5 * progress : 1 - progress ** 3 + 0.3 * arch(progress);
  };
  const leaving = { delay, lasts: POP_MS, frame, end: () => player.scene.pieces.delete(piece) };
  return into ? [leaving] : [leaving, { delay: delay + POP_MS * 0.45, lasts: 1, begin: burst }];
}

function appear(player: BoardPlayer, at: Point, delay: number): Cue[] {
  const piece = player.scene.pieceAt(at);
  if (!piece) return [];
  piece.scale = 0;
  const frame = (progress: number) => {
    piece.scale = overshoot(progress);
  };
  return [{ delay, lasts: 190, frame }];
}

function hitCues(player: BoardPlayer, { at, before, after }: Wave["hits"][number], delay: number): Cue[] {
  const piece = player.scene.pieceAt(at);
  if (piece && after.kind === "obstacle") {
    const begin = () => {
      piece.cell = after;
      player.decorate(DEBRIS_MS, shards(at, colourOf(before, player.look)));
    };
    const frame = (progress: number) => {
      piece.at = [at[0] + 0.08 * quiver(progress), at[1]];
    };
    return [{ delay: delay + 60, lasts: 240, begin, frame }];
  }
  const gone = vanish(player, at, delay + 50);
  player.scene.put(at, after);
  return [...gone, ...appear(player, at, delay + POP_MS)];
}

function cheer(player: BoardPlayer, { wave, points, cleared, fired, hits }: Wave): void {
  if (fired.length > 0) player.sound("blast");
  else player.sound(wave > 1 ? "combo" : "match");
  if (hits.length > 0) player.sound(hits.some(({ before }) => before.kind === "spreader") ? "death" : "hit");
  if (fired.length > 0 || cleared.length > 8) player.shake(fired.length > 1 ? 9 : 5);
  const mean = (axis: 0 | 1) => sumBy(cleared, ({ at }) => at[axis]) / cleared.length;
  const heart = bestBy(cleared, ({ at }) => -manhattan(at, [mean(0), mean(1)]));
  if (heart) player.gain(heart.at, formatScore(points), lit(gemOf(heart.colour).colour, 0.6));
  if (wave >= FIRST_CHEERED_WAVE && player.pace === 1) player.callOut(`Combo ×${wave}`, PALETTE.gold, 700);
}

export function animateWave(player: BoardPlayer, wave: Wave): Promise<void> {
  cheer(player, wave);
  for (const { from, to } of wave.cured) void player.play(CURE_MS * 1.6, thread(from, to, WARD));
  const firing = wave.fired.flatMap(({ at, arrow }, order): Cue[] => [
    { delay: order * CHAIN_MS, lasts: 1, begin: () => void player.play(440, beam(at, arrow, player.board)) },
    ...vanish(player, at, order * CHAIN_MS),
  ]);
  const clearing = wave.cleared.flatMap(({ at, colour }) => {
    const gathers = wave.made.find((made) => {
      const [across, down] = [Math.abs(made.at[0] - at[0]), Math.abs(made.at[1] - at[1])];
      return made.colour === colour && across * down === 0 && across + down <= GATHER_REACH;
    });
    return vanish(player, at, delayAt(wave, at), gathers?.at);
  });
  const making = wave.made.flatMap(({ at, arrow }): Cue[] => {
    const gem = vanish(player, at, 0, at);
    player.scene.put(at, { kind: "arrow", arrow });
    const flash = {
      delay: POP_MS * 0.8,
      lasts: 1,
      begin: () => player.decorate(420, ring(at, "#FFFFFF", 1.1 * TILE)),
    };
    return [...gem, flash, ...appear(player, at, POP_MS * 0.8)];
  });
  const hitting = wave.hits.flatMap((hit) => hitCues(player, hit, delayAt(wave, hit.at)));
  return player.together([...firing, ...clearing, ...making, ...hitting]);
}
