import type { Point } from "../../../core/grid.ts";
import { scramble } from "../../../core/hash.ts";
import { clamp } from "../../../core/numbers.ts";
import { PALETTE } from "../../../core/palette.ts";
import { arch, easeOut, fading } from "../../art/easing.ts";
import { isolated, type Pen, paintedCanvas, placed, TURN } from "../../art/pen.ts";
import { circle, halo } from "../../art/shapes.ts";
import type { Effect, Layout } from "../../kit/board/effects.ts";
import type { ThreatToken } from "../map/scene.ts";
import { drawThreatBadges, drawThreatBody, TOKEN_EXTENT, tokenScale } from "../map/tokens.ts";
import { drawSpark } from "./marks.ts";
import { ownProgress, turnIn, WAVE_SPAN, type Wave } from "./shifts.ts";

const SHARDS = 7;
const SPRITE = 60;
const NEW_GREEN = "#C8FF8A";

const zoomOf = ({ centreOf }: Layout) => centreOf([1, 0])[0] - centreOf([0, 0])[0];

/** From 0 to 1, and always the same for a tile. */
const luckOf = ([x, y]: Point) => (scramble(y * 4099 + x) % 1000) / 1000;

function spriteOf(side: number, scale: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  return paintedCanvas(side, side, (pen) => placed(pen, [side / 2, side / 2], scale, () => draw(pen)));
}

function stamp(pen: Pen, sprite: HTMLCanvasElement, [x, y]: Point, side: number): void {
  pen.drawImage(sprite, x - side / 2, y - side / 2, side, side);
}

/** The tiles that a line holds flare up as blight breaks on them. */
export function sparking(tiles: readonly Point[]): Effect {
  const spark = spriteOf(SPRITE, 2, drawSpark);
  return (pen, progress, layout) => {
    for (const tile of tiles) {
      const flare = arch(ownProgress(progress, luckOf(tile), 0.5));
      if (flare > 0) stamp(pen, spark, layout.centreOf(tile), zoomOf(layout) * 2 * flare);
    }
  };
}

/** A ring of light, and behind it the tiles that it has cleaned shine green and give off motes. */
export function washing(wave: Wave, tiles: readonly Point[]): Effect {
  const bloom = spriteOf(SPRITE, 1, (pen) =>
    halo(pen, [0, 0], 0, SPRITE / 2, `${NEW_GREEN}B0`, `${NEW_GREEN}00`),
  );
  const turns = tiles.map((tile) => ({ tile, turn: turnIn(wave, tile), luck: luckOf(tile) }));
  return (pen, progress, layout) => {
    const zoom = zoomOf(layout);
    const front = (progress - WAVE_SPAN / 2) / (1 - WAVE_SPAN);
    const dying = fading(progress, 0.88);
    pen.imageSmoothingEnabled = false;
    pen.fillStyle = PALETTE.preview;
    for (const { tile, turn, luck } of turns) {
      const age = (front - turn) / 0.22;
      if (age <= 0 || age >= 1) continue;
      const [x, y] = layout.centreOf(tile);
      if (x < -zoom || y < -zoom || x > layout.width + zoom || y > layout.height + zoom) continue;
      pen.globalAlpha = (1 - age) * dying;
      stamp(pen, bloom, [x, y], zoom * 1.8);
      pen.globalAlpha = dying;
      const mote = arch(age) * (1 + zoom / 9);
      if (luck < 0.5) pen.fillRect(x + (luck * 2 - 0.5) * zoom, y - age * zoom * (1 + luck * 2), mote, mote);
    }
    const radius = Math.max(0, wave.nearest + (wave.farthest - wave.nearest) * front) * zoom;
    pen.globalAlpha = dying;
    circle(pen, layout.centreOf(wave.from), radius, { stroke: `${NEW_GREEN}38`, width: zoom * 0.7 });
    circle(pen, layout.centreOf(wave.from), radius, { stroke: `${PALETTE.preview}D0`, width: 2.5 });
  };
}

/** A threat that is gone trembles until `breaksAt`, and falls to pieces over the `span` after it. */
export function crumbling(token: ThreatToken, breaksAt: number, span: number): Effect {
  const picture = spriteOf(TOKEN_EXTENT * 2, 2, (pen) => {
    drawThreatBody(pen, token);
    drawThreatBadges(pen, token);
  });
  return (pen, progress, layout) => {
    const age = clamp((progress - breaksAt) / span, 0, 1);
    if (age === 1) return;
    placed(pen, layout.centreOf(token.at), tokenScale(zoomOf(layout)), () => {
      if (age === 0) return stamp(pen, picture, [Math.sin(progress * 150 + token.id) * 1.6, 0], TOKEN_EXTENT);
      pen.globalAlpha = fading(age, 0.45);
      circle(pen, [0, 0], 14 + easeOut(age) * 40, { stroke: PALETTE.preview, width: 7 * (1 - age) });
      for (let shard = 0; shard < SHARDS; shard++)
        isolated(pen, () => {
          const [bearing, half] = [(shard * TURN) / SHARDS + token.id, TURN / SHARDS / 2];
          const flung = easeOut(age) * (18 + (shard % 3) * 9);
          pen.translate(Math.cos(bearing) * flung, Math.sin(bearing) * flung + age * age * 36);
          pen.rotate(age * ((shard % 4) - 1.5));
          pen.beginPath();
          pen.moveTo(0, 0);
          pen.arc(0, 0, TOKEN_EXTENT / 2, bearing - half, bearing + half);
          pen.clip();
          stamp(pen, picture, [0, 0], TOKEN_EXTENT);
        });
    });
  };
}
