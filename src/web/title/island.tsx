import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Point, pointAt } from "../../core/grid.ts";
import { PALETTE } from "../../core/palette.ts";
import { createRandom } from "../../core/random.ts";
import { generateOverworld } from "../../maps/island/generate.ts";
import { useApp } from "../app/context.ts";
import { placed } from "../art/pen.ts";
import { drawSpreader } from "../art/spreader.ts";
import { restoredContexts, useCanvas } from "../kit/board/use-canvas.ts";
import { creeping } from "../overworld/blight/shifts.ts";
import type { Shift } from "../overworld/blight/shown-stains.ts";
import { type Blot, blightStyle, blotted, type Stains, wayOut } from "../overworld/blight/styles.ts";
import { NO_SCENERY } from "../overworld/terrain/scenery.ts";
import { TerrainChunks } from "../overworld/terrain/terrain-chunks.ts";
import { Motion } from "../play/motion.ts";

const SIZE = { width: 40, height: 32 };
const MIDDLE: Point = [SIZE.width / 2, SIZE.height / 2];
const SEED = 4;
const CREEP_MS = 4000;
/** The part of each blot that is there before it creeps. */
const HEART = 0.55;
const BLIGHTS = [
  { style: blightStyle("embers", "#FF913C"), radius: 6 },
  { style: blightStyle("bones", "#B57BFF"), radius: 6.5 },
  { style: blightStyle("veins", PALETTE.spreader), radius: 7 },
  { style: blightStyle("veins", PALETTE.spreader), radius: 8 },
];

function outwards(stains: Stains, blot: Blot): Shift[] {
  const tiles = stains
    .flatMap((style, index) => (style === blot.style ? [pointAt(SIZE, index)] : []))
    .filter((tile) => wayOut(blot, tile) > HEART && wayOut(blot, tile) <= 1)
    .sort((first, second) => wayOut(blot, first) - wayOut(blot, second));
  return creeping(SIZE, tiles, blot.style, 0.2);
}

/** The title's backdrop: an island from the game's own generator, with blight closing in. */
export function Island() {
  const { calm } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { map, factionStarts } = useMemo(() => generateOverworld(SIZE, createRandom(SEED, "cosmetics")), []);
  const terrain = useMemo(() => new TerrainChunks(map), [restoredContexts.value]);
  const lairs = BLIGHTS.flatMap((blight, index): Blot[] => {
    const at = factionStarts[index];
    return at ? [{ ...blight, at }] : [];
  });

  useLayoutEffect(() => {
    const [stains, motion] = [blotted(map, lairs), new Motion(1)];
    if (!calm.peek())
      void motion.tween(CREEP_MS, terrain.stains.animate(lairs.flatMap((lair) => outwards(stains, lair))));
    terrain.stains.show(stains);
    return () => motion.hurry();
  }, [terrain]);

  const redraw = useCanvas(canvas, {
    prepare: () => ({ ...NO_SCENERY, clearings: factionStarts }),
    paint: ({ pen, width, height }, scenery) => {
      const pixels = Math.max(1, Math.round(Math.max(height / (SIZE.height + 1), width / (SIZE.width + 16))));
      // An upright screen has room for only a part of the island, so it looks at a lair.
      const [[x, y], [across, down]]: [Point, Point] =
        width > height ? [MIDDLE, [0.65, 0.5]] : [factionStarts[0] ?? MIDDLE, [0.4, 0.1]];
      const origin: Point = [Math.round(width * across - x * pixels), Math.round(height * down - y * pixels)];
      terrain.draw(pen, { width, height, origin, pixels }, scenery);
      for (const [index, { at, style }] of lairs.entries()) {
        const centre = [origin[0] + (at[0] + 0.5) * pixels, origin[1] + (at[1] + 0.5) * pixels] as const;
        placed(pen, centre, (pixels * (4 + index)) / 180, () =>
          drawSpreader(pen, index < 3 ? "awake" : "ready", style.colour),
        );
      }
    },
  });

  useLayoutEffect(() => {
    terrain.onPainted = redraw;
    return () => terrain.dispose();
  }, [terrain]);

  return <canvas ref={canvas} class="title-island" />;
}
