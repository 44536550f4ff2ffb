import "./audit.css";
import scales from "virtual:icon/scales";
import { useMemo } from "preact/hooks";
import { playablePack } from "../../../content/check-draft.ts";
import { PALETTE } from "../../../core/palette.ts";
import { capitalised, counted } from "../../../core/words.ts";
import { defaultRuns } from "../../../lab/audit/job.ts";
import { REPORTED_KINDS } from "../../../lab/audit/kinds.ts";
import { auditSections, findingsOf, VERDICT_WORDS } from "../../../lab/audit/page.ts";
import type { AuditReport } from "../../../lab/audit/report.ts";
import { VERDICT_COLOURS } from "../../../lab/audit/verdict-colours.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { Bar } from "../../kit/meters.tsx";
import { ScrollPanel, Select } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";
import { SeedInput, samplingOf } from "../measure/sampling.tsx";
import { TaskFailure } from "../worker-task.tsx";
import { Section } from "./audit-section.tsx";
import { useAudit } from "./use-audit.ts";

const EVERYTHING = "everything";
const QUICK_RUNS = 100;

type Audit = ReturnType<typeof useAudit>;

function Progress({ progress }: Pick<Audit, "progress">) {
  const { done, runs } = progress.value;
  return (
    <>
      <Bar value={done} max={runs} colour={PALETTE.gold} />
      <p class="muted">
        {done === 0 ? "Setting up…" : `${done} of ${counted(runs, "run")}.`} Leaving this tab stops it.
      </p>
    </>
  );
}

function Controls({ draft, audit: { task, start, progress } }: { draft: Draft; audit: Audit }) {
  const app = useApp();
  const { pack } = draft.checked.value;
  const kinds = [
    EVERYTHING,
    ...REPORTED_KINDS.filter((kind) => kind.items(pack).length > 0).map(({ name }) => name),
  ];
  const kind = draft.selected("auditKind", kinds) ?? EVERYTHING;
  const lengths = [10, QUICK_RUNS, defaultRuns(pack)];
  const runs = draft.selected("auditRuns", lengths) ?? QUICK_RUNS;
  const busy = task.busy.value;

  function begin() {
    const playable = playablePack(draft.checkNow());
    const options = { only: kind === EVERYTHING ? undefined : kind, seed: samplingOf(draft).seed };
    if (playable) void start(playable, options, runs);
    else app.refuse("Mend the errors in the pack to audit it.");
  }

  return (
    <div class="panel crowned stack">
      <h2 class="heading">Audit</h2>
      <Select label="Measure" choices={kinds} value={kind} onChoose={draft.chooser("auditKind")} />
      <div class="row wrap between">
        <Select label="Runs" choices={lengths} value={runs} onChoose={draft.chooser("auditRuns")} />
        <SeedInput draft={draft} name="seed" label="Seed" />
      </div>
      <Button class="primary" icon={scales} onPress={busy ? () => task.stop() : begin}>
        {busy ? "Stop" : "Run the audit"}
      </Button>
      {busy && <Progress progress={progress} />}
      <TaskFailure task={task} />
    </div>
  );
}

function Findings({ report }: { report: AuditReport }) {
  const findings = findingsOf(report);
  if (findings.length === 0) return <p class="good">Every item is fair.</p>;
  return (
    <dl class="stack">
      {findings.map(({ verdict, names }) => (
        <div key={verdict} class="card audit-finding" style={{ "--colour": VERDICT_COLOURS[verdict] }}>
          <dt>{capitalised(VERDICT_WORDS[verdict])}</dt>
          <dd>{names.join(", ")}</dd>
        </div>
      ))}
    </dl>
  );
}

export function AuditTab({ draft }: { draft: Draft }) {
  const audit = useAudit();
  const { report, packHash } = audit.latest ?? {};
  const sections = useMemo(() => (report ? auditSections(report) : []), [report]);
  const busy = audit.task.busy.value;
  return (
    <div class="workshop-columns audit">
      <div class="stack workshop-side">
        <Controls draft={draft} audit={audit} />
        <ScrollPanel title="Findings" busy={busy}>
          <p class="muted">
            {report ? `After ${counted(report.runs, "run")} of seed ${report.seed}.` : "None yet."}
          </p>
          {report && packHash !== draft.checked.value.pack.hash && (
            <p class="bad">The pack has changed since. Run the audit again.</p>
          )}
          {report && <Findings report={report} />}
        </ScrollPanel>
      </div>
      <ScrollPanel title="What each thing is worth" busy={busy}>
        {!report && (
          <p class="muted">
            The bot plays each seed twice, with different spells, units, mobs and buildings, and the audit
            works out how many wins each of them decides. The figures appear as it plays, and sharpen with
            more runs.
          </p>
        )}
        {sections.map((section) => (
          <Section key={section.title} section={section} />
        ))}
      </ScrollPanel>
    </div>
  );
}
