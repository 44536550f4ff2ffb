import { useLayoutEffect, useState } from "preact/hooks";
import { campaignSetup } from "../../../campaign/setup.ts";
import type { Pack } from "../../../content/pack.ts";
import { createRandom } from "../../../core/random.ts";
import { takeCensus } from "../../../overworld/census.ts";
import type { Census } from "../../../overworld/events.ts";
import type { World } from "../../../overworld/world.ts";
import { type TaskStatus, useWorkerTask } from "../worker-task.tsx";
import type { BotCampaign, TimeLapseWorker } from "./time-lapse-worker.ts";

export interface Turn {
  readonly world: World;
  readonly census: Census;
}

const startWorker = () => new Worker(new URL("./time-lapse-worker.ts", import.meta.url), { type: "module" });

/** Has a bot play a campaign in a Web Worker. The turns of the last one stay until the next has some. */
export function useTimeLapse(pack: Pack | undefined, campaign: BotCampaign): [readonly Turn[], TaskStatus] {
  const task = useWorkerTask<TimeLapseWorker>(startWorker);
  const [turns, setTurns] = useState<readonly Turn[]>([]);
  useLayoutEffect(() => {
    void task.run(async (ask) => {
      if (!pack) return;
      await ask((worker) => worker.begin(pack, campaign));
      const unposted = {
        setup: campaignSetup(pack, campaign.options).world,
        random: createRandom(campaign.seed),
      };
      const played: Turn[] = [];
      const next = () => ask((worker) => worker.nextWorlds());
      for (let batch = await next(); batch.length > 0; batch = await next()) {
        const worlds = batch.map((posted) => ({ ...posted, ...unposted }));
        played.push(...worlds.map((world) => ({ world, census: takeCensus(world) })));
        setTurns([...played]);
      }
    });
  }, [pack?.hash, JSON.stringify(campaign)]);
  return [turns, task];
}
