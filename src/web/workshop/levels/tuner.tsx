import target from "virtual:icon/on-target";
import { useLayoutEffect, useState } from "preact/hooks";
import { playableLevel, UNPLAYABLE_LEVEL } from "../../../content/check-draft.ts";
import type { Tuning, tuneLevel, UsualField } from "../../../lab/levels/tune-level.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { Select } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";
import { samplingOf } from "../measure/sampling.tsx";
import { TaskFailure, useWorkerTask } from "../worker-task.tsx";
import { targetOfLevel } from "./targets.tsx";

const startWorker = () => new Worker(new URL("./tune-worker.ts", import.meta.url), { type: "module" });

/** Finds and sets the moves, or the target score, as `encroach tune --write` does. */
export function Tuner({ draft, file }: { draft: Draft; file: string }) {
  const app = useApp();
  const [typed, setPercent] = useState<string>();
  const wanted = targetOfLevel(draft, file)?.winRate ?? 0.6;
  const percent = typed ?? `${Math.round(wanted * 100)}`;
  const [tuned, setTuned] = useState<"moves" | "score">("moves");
  const task = useWorkerTask<typeof tuneLevel>(startWorker);
  const busy = task.busy.value;
  const [told, setTold] = useState<{ tuning: Tuning; of: Uint8Array | undefined }>();
  const result = told?.of === draft.bytes(file) ? told?.tuning : undefined;
  const winRate = typed === undefined ? wanted : Number(typed.replace("%", "").replace(",", ".")) / 100;

  const stop = () => task.stop();
  useLayoutEffect(stop, [file, draft.files.value]);

  const tune = () =>
    task.run(async (ask) => {
      const checked = draft.checkNow();
      const level = playableLevel(checked, file);
      if (!level) return app.refuse(UNPLAYABLE_LEVEL);
      setTold(undefined);
      const field: UsualField = tuned === "moves" ? "max_moves" : "target_score";
      const options = { winRate, field, seed: samplingOf(draft).seed };
      const tuning = await ask((tuneInWorker) => tuneInWorker(level, checked.pack.spreaders, options));
      if (tuning.reached && tuning.value !== tuning.from) draft.edit(file, [[[tuning.field], tuning.value]]);
      setTold({ tuning, of: draft.bytes(file) });
      app.announce(tuning.message);
    });

  const wrongRate = winRate > 0 && winRate < 1 ? undefined : "Give a win rate between 0 and 100%.";
  return (
    <>
      <div class="row levels-tuner">
        <Button
          class="small grow"
          icon={target}
          onPress={busy ? stop : tune}
          refusal={busy ? undefined : wrongRate}
        >
          {busy ? "Stop" : "Tune"}
        </Button>
        <Select
          label="What to tune"
          hideLabel
          choices={["moves", "score"]}
          value={tuned}
          onChoose={setTuned}
        />
        to
        <input
          class="form-number"
          aria-label="Wanted win rate, in percent"
          aria-invalid={wrongRate !== undefined}
          inputMode="decimal"
          value={percent}
          onInput={(event) => setPercent(event.currentTarget.value)}
        />
        %
      </div>
      <TaskFailure task={task} />
      {busy && <p class="muted">The bot is trying values. An edit stops it.</p>}
      {result && <p class={result.reached ? "good" : "bad"}>{result.message}</p>}
      {result && !result.reached && result.value !== result.from && (
        <Button class="small" onPress={() => draft.edit(file, [[[result.field], result.value]])}>
          Use {result.value} all the same
        </Button>
      )}
    </>
  );
}
