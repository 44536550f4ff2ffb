import { expose, transfer } from "comlink";
import type { Box } from "../../art/shapes.ts";
import { type ShadedGround, shadeGround } from "./ground.ts";
import { landscapeOf, type Survey } from "./landscape.ts";

const api = {
  shade(survey: Survey, region: Box, pixels: number): ShadedGround {
    const shaded = shadeGround(landscapeOf(survey), region, pixels);
    return transfer(shaded, [shaded.image.data.buffer, shaded.grain.buffer]);
  },
};

export type GroundApi = typeof api;

expose(api);
