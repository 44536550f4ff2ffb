import { formatReplay, type Replay } from "../../history/replay.ts";
import { download } from "../kit/download.ts";

export function downloadReplay(replay: Replay): void {
  download(`${replay.scenario.kind}-${replay.seed}.replay.json`, formatReplay(replay));
}
