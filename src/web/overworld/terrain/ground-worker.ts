import "../../app/without-eval.ts";
import { expose, transfer } from "comlink";
import type { GameMap } from "../../../maps/terrain.ts";
import type { Box } from "../../art/shapes.ts";
import { type ShadedGround, shadeGround } from "./ground.ts";
import { landscapeOf } from "./landscape.ts";

const api = {
  shade(map: GameMap, region: Box, pixels: number): ShadedGround {
    const shaded = shadeGround(landscapeOf(map), region, pixels);
    return transfer(shaded, [shaded.image.data.buffer, shaded.grain.buffer]);
  },
};

export type GroundApi = typeof api;

expose(api);
