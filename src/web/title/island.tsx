import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { PALETTE } from "../../core/palette.ts";
import { createRandom } from "../../core/random.ts";
import { generateOverworld } from "../../maps/island/generate.ts";
import { placed } from "../art/pen.ts";
import { drawSpreader } from "../art/spreader.ts";
import { restoredContexts, useCanvas } from "../kit/board/use-canvas.ts";
import { NO_SCENERY, type Scenery } from "../overworld/terrain/scenery.ts";
import { TerrainChunks } from "../overworld/terrain/terrain-chunks.ts";

const SIZE = { width: 40, height: 32 };
const SEED = 4;

/** The title's backdrop: an island from the game's own generator, with corruption closing in. */
export function Island() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { map, factionStarts: lairs } = useMemo(
    () => generateOverworld(SIZE, createRandom(SEED, "cosmetics")),
    [],
  );
  const terrain = useMemo(() => new TerrainChunks(map), [restoredContexts.value]);

  const redraw = useCanvas(canvas, {
    prepare: (): Scenery => ({
      ...NO_SCENERY,
      clearings: lairs,
      stains: lairs.map((at, index) => ({
        kind: "creep",
        at,
        radius: 2.5 + index * 0.8,
        colour: PALETTE.spreader,
      })),
    }),
    paint: ({ pen, width, height }, scenery) => {
      const pixels = Math.max(1, Math.round(Math.max(height / (SIZE.height + 1), width / (SIZE.width + 16))));
      const middle = width > height ? ([0.65, 0.5] as const) : ([0.5, 0.35] as const);
      const origin = [
        Math.round(width * middle[0] - (SIZE.width * pixels) / 2),
        Math.round(height * middle[1] - (SIZE.height * pixels) / 2),
      ] as const;
      terrain.draw(pen, { width, height, origin, pixels }, scenery);
      for (const [index, [x, y]] of lairs.entries()) {
        const at = [origin[0] + (x + 0.5) * pixels, origin[1] + (y + 0.5) * pixels] as const;
        placed(pen, at, (pixels * (3 + index)) / 160, () =>
          drawSpreader(pen, index < 3 ? "awake" : "ready", PALETTE.spreader),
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
