import type { Files } from "../../../content/pack.ts";
import { checkDraft } from "./check.ts";

export interface CheckOrder {
  readonly base: Files;
  readonly files: Files;
}

addEventListener("message", ({ data }: MessageEvent<CheckOrder>) =>
  postMessage(checkDraft(data.base, data.files)),
);
