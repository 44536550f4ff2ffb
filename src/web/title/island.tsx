import { useEffect, useMemo, useRef } from "preact/hooks";
import { PALETTE } from "../../core/palette.ts";
import { createRandom } from "../../core/random.ts";
import { generateOverworld } from "../../maps/island/generate.ts";
import { penFor, placed } from "../art/pen.ts";
import { drawSpreader } from "../art/spreader.ts";
import { useSize } from "../kit/use-size.ts";
import { type Dressing, UNDRESSED } from "../overworld/terrain/dressing.ts";
import { TerrainChunks } from "../overworld/terrain/terrain-chunks.ts";

const SIZE = { width: 40, height: 32 };
const SEED = 4;

/** The title's backdrop: an island from the game's own generator, with corruption closing in. */
export function Island() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useSize(canvas);
  const island = useMemo(() => generateOverworld(SIZE, createRandom(SEED, "cosmetics")), []);

  useEffect(() => {
    if (!canvas.current || width === 0) return undefined;
    const view = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    const pen = penFor(Object.assign(canvas.current, view));
    const pixels = Math.round(Math.max(view.height / (SIZE.height + 1), view.width / (SIZE.width + 16)));
    const middle = width > height ? ([0.65, 0.5] as const) : ([0.5, 0.35] as const);
    const origin = [
      Math.round(view.width * middle[0] - (SIZE.width * pixels) / 2),
      Math.round(view.height * middle[1] - (SIZE.height * pixels) / 2),
    ] as const;
    const lairs = island.factionStarts;
    const dressing: Dressing = {
      ...UNDRESSED,
      clearings: lairs,
      stains: lairs.map((at, index) => ({
        kind: "creep",
        at,
        radius: 2.5 + index * 0.8,
        colour: PALETTE.spreader,
      })),
    };
    const terrain = new TerrainChunks(island.map);
    terrain.onPainted = () => {
      terrain.draw(pen, { ...view, origin, pixels }, dressing);
      for (const [index, [x, y]] of lairs.entries()) {
        const at = [origin[0] + (x + 0.5) * pixels, origin[1] + (y + 0.5) * pixels] as const;
        placed(pen, at, (pixels * (3 + index)) / 160, () =>
          drawSpreader(pen, index < 3 ? "awake" : "ready", PALETTE.spreader),
        );
      }
    };
    terrain.onPainted();
    return () => terrain.dispose();
  }, [island, width, height]);

  return <canvas ref={canvas} class="title-island" />;
}
