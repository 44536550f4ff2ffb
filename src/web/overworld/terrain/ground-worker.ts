import "../../app/without-eval.ts";
import { expose, transfer } from "comlink";
import type { GameMap } from "../../../maps/terrain.ts";
import type { Box } from "../../art/shapes.ts";
import { shadeGround } from "./ground.ts";
import { landscapeOf } from "./landscape.ts";
import type { Stain } from "./scenery.ts";

const api = {
  shade(map: GameMap, stains: readonly Stain[], region: Box, pixels: number): ImageData {
    const shaded = shadeGround(landscapeOf(map), stains, region, pixels);
    return transfer(shaded, [shaded.data.buffer]);
  },
};

export type GroundApi = typeof api;

expose(api);
