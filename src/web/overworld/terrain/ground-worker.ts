import type { GameMap } from "../../../maps/terrain.ts";
import type { Box } from "../../art/shapes.ts";
import type { Stain } from "./dressing.ts";
import { shadeGround } from "./ground.ts";
import { landscapeOf } from "./landscape.ts";

export interface GroundOrder {
  readonly map: GameMap;
  readonly stains: readonly Stain[];
  readonly region: Box;
  readonly pixels: number;
}

addEventListener("message", ({ data: { map, stains, region, pixels } }: MessageEvent<GroundOrder>) => {
  const shaded = shadeGround(landscapeOf(map), stains, region, pixels);
  postMessage(shaded, { transfer: [shaded.data.buffer] });
});
