import { waveOf } from "../../battle/content.ts";
import { drawPlannedWave } from "../../battle/waves/draw.ts";
import { planWave } from "../../battle/waves/plan.ts";
import { createRandom } from "../../core/random.ts";
import type { SpawnsJob } from "../job.ts";
import { formatMobList } from "../mob-list.ts";
import { addToTable } from "../tally.ts";
import type { Trial } from "./trial.ts";

/** Draws a wave as a siege does. Nothing is fought, so nothing is won. */
export function spawnsTrial({ content: { battle }, wave: id, faction }: SpawnsJob): Trial {
  const wave = planWave(battle, waveOf(battle, id), { faction });
  return (seed, tally) => {
    addToTable(tally, "lists", formatMobList(drawPlannedWave(wave, createRandom(seed))));
    return false;
  };
}
