import skull from "virtual:icon/broken-skull";
import trophy from "virtual:icon/trophy";
import { recordReplay } from "../../../history/replay.ts";
import type { Scenario } from "../../../history/scenario.ts";
import type { GameFigures } from "../../../lab/figures.ts";
import type { GameJob } from "../../../lab/job.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import type { Draft } from "../draft/draft.ts";

interface WatchProps {
  draft: Draft;
  job: GameJob | undefined;
  scenario: Scenario;
  figures: GameFigures | undefined;
}

/** Opens the first run that was won, or lost, as a replay. */
export function WatchButtons({ draft, job, scenario, figures }: WatchProps) {
  const app = useApp();
  async function watch(run: number | null | undefined) {
    if (!job || typeof run !== "number") return;
    const { pack, files } = draft.checked.value;
    const { retraceRun } = await import("../../../lab/run-job.ts");
    const { seed, actions } = retraceRun(job, run);
    app.watch(recordReplay(pack, scenario, seed, actions), { origin: "workshop", content: { pack, files } });
  }
  const endings = [
    { name: "win", icon: trophy, run: figures?.firstWin },
    { name: "loss", icon: skull, run: figures?.firstLoss },
  ];
  return (
    <div class="row">
      {endings.map(({ name, icon, run }) => (
        <Button
          key={name}
          class="small grow"
          icon={icon}
          onPress={() => void watch(run)}
          refusal={typeof run === "number" ? undefined : `The bot has had no ${name} here.`}
        >
          Watch a {name}
        </Button>
      ))}
    </div>
  );
}
