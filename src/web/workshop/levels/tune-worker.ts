import { tuneLevel } from "../../../lab/levels/tune-level.ts";

export type TuneOrder = Parameters<typeof tuneLevel>;

addEventListener("message", ({ data }: MessageEvent<TuneOrder>) => postMessage(tuneLevel(...data)));
