import "./measure.css";
import skull from "virtual:icon/broken-skull";
import trophy from "virtual:icon/trophy";
import type { ComponentChildren } from "preact";
import type { CheckedDraft } from "../../../content/check-draft.ts";
import { PALETTE } from "../../../core/palette.ts";
import { capitalised } from "../../../core/words.ts";
import { recordReplay } from "../../../history/replay.ts";
import type { Scenario } from "../../../history/scenario.ts";
import type { GameFigures } from "../../../lab/figures.ts";
import type { GameJob } from "../../../lab/job.ts";
import { formatInterval, formatPercent } from "../../../lab/report/format.ts";
import { type App, useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { Bar } from "../../kit/meters.tsx";
import type { Draft } from "../draft/draft.ts";
import { TaskFailure, type TaskStatus } from "../worker-task.tsx";
import { Sampling, samplingOf } from "./sampling.tsx";

/** The game to try in a draft, or why there is none. */
type GameIn = (checked: CheckedDraft) => Scenario | string;

export function playDraft(app: App, draft: Draft, gameIn: GameIn, seed?: number): void {
  const checked = draft.checkNow();
  const game = gameIn(checked);
  if (typeof game === "string") app.refuse(game);
  else
    app.play(game, { origin: "workshop", content: { pack: checked.pack, files: draft.files.value }, seed });
}

interface TrialProps {
  draft: Draft;
  gameIn: GameIn;
  job: GameJob | undefined;
  figures: GameFigures | undefined;
  task: TaskStatus;
  /** By name, the figures of this kind of game. */
  facts: Record<string, string>;
  play: { label: string; icon: string };
  /** Stands beside the button that plays. */
  share?: ComponentChildren;
  /** Controls of this kind of game. */
  children: ComponentChildren;
}

/** How the bot fares in a level or a wave, and the ways to watch and play it. */
export function Trial({ draft, gameIn, job, figures, task, facts, play, share, children }: TrialProps) {
  const app = useApp();
  const checked = draft.checked.value;
  const game = gameIn(checked);
  const refusal = typeof game === "string" && !draft.checking ? game : undefined;
  const { runs } = samplingOf(draft);
  const [low, high] = figures?.interval ?? [0, 0];
  const played = figures?.runs === runs ? `${runs} runs` : `${figures?.runs} of ${runs} runs`;
  const progress = figures && `${formatInterval(figures.interval)} (95% interval), ${played}`;
  const losses = figures?.losses.map(({ reason, share }) => [
    `Lost: ${capitalised(reason)}`,
    formatPercent(share),
  ]);
  const endings = [
    ["win", trophy, figures?.firstWin],
    ["loss", skull, figures?.firstLoss],
  ] as const;

  async function watch(run: number | null | undefined) {
    if (!job || typeof run !== "number" || typeof game === "string") return;
    const { seed, actions } = (await import("../../../lab/run-job.ts")).retraceRun(job, run);
    const { pack, files } = checked;
    app.watch(recordReplay(pack, game, seed, actions), { origin: "workshop", content: { pack, files } });
  }

  return (
    <div class="panel crowned stack">
      <section
        class="stack workshop-rate"
        aria-label="Win rate"
        aria-busy={draft.checking || task.busy.value}
      >
        <div class="row between">
          <h2 class="heading grow">The bot wins</h2>
          <strong>{figures ? formatPercent(figures.winRate) : "–"}</strong>
        </div>
        <div class="workshop-gauge">
          <Bar value={figures?.winRate ?? 0} max={1} colour={PALETTE.gold} />
          {figures && <b style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />}
        </div>
        <p class={refusal ? "bad" : "muted"}>{refusal ?? progress ?? (!task.failure.value && "Playing…")}</p>
        <TaskFailure task={task} />
        <dl class="well stack workshop-facts">
          {[...Object.entries(facts), ...(losses ?? [])].map(([name, figure]) => (
            <div key={name} class="row between">
              <dt class="muted">{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </section>
      <Sampling draft={draft} />
      {children}
      <div class="row">
        {endings.map(([name, icon, run]) => (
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
      <div class="row">
        <Button
          class="primary grow"
          icon={play.icon}
          onPress={() => playDraft(app, draft, gameIn)}
          refusal={refusal}
        >
          {play.label}
        </Button>
        {share}
      </div>
    </div>
  );
}
