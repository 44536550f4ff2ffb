import "./levels.css";
import chart from "virtual:icon/chart";
import icon from "virtual:icon/play-button";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type CheckedDraft, playableLevel, UNPLAYABLE_LEVEL } from "../../../content/check-draft.ts";
import { levelNameOf } from "../../../content/paths.ts";
import { compareText } from "../../../core/order.ts";
import { required } from "../../../core/required.ts";
import { levelLink } from "../../../history/link/links.ts";
import type { PuzzleJob } from "../../../lab/job.ts";
import { formatMedian } from "../../../lab/report/format.ts";
import { Button } from "../../kit/button.tsx";
import { ShareButton } from "../../links/share-button.tsx";
import type { Draft } from "../draft/draft.ts";
import { cachedPerFile } from "../draft/file-cache.ts";
import { samplingOf } from "../measure/sampling.tsx";
import { Trial } from "../measure/trial.tsx";
import { useFigures } from "../measure/use-figures.ts";
import { FileText } from "../pack/file-text.tsx";
import { BoardEditor } from "./board-editor.tsx";
import { Curve } from "./curve.tsx";
import { drawableLevel } from "./drawable-level.ts";
import { addLevel, removeLevels } from "./level-edits.ts";
import { LevelForm } from "./level-form.tsx";
import { type LevelEntry, LevelList } from "./level-list.tsx";
import { Tuner } from "./tuner.tsx";

/** In playing order, with the unreadable ones last. */
function useLevelEntries(draft: Draft): LevelEntry[] {
  const drawable = useMemo(() => cachedPerFile((bytes, file: string) => drawableLevel(file, bytes)), []);
  const placeOf = ({ level }: LevelEntry) => level?.number ?? Number.MAX_SAFE_INTEGER;
  return draft.levelFiles
    .map((file) => ({ file, level: drawable(required(draft.bytes(file), file), file) }))
    .sort((first, second) => placeOf(first) - placeOf(second) || compareText(first.file, second.file));
}

export function LevelsTab({ draft }: { draft: Draft }) {
  const entries = useLevelEntries(draft);
  const selection = draft.selection.value;
  const { file, level } = required(
    entries.find((entry) => entry.file === selection.level) ?? entries[0],
    "level",
  );
  // Else it would be chosen only for being first, and an edit of its number would change the level on show.
  useLayoutEffect(() => {
    if (selection.level !== file) draft.select({ level: file });
  });
  const curved = selection.view === "curve";
  const otherView = curved ? "board" : "curve";
  const checked = draft.checked.value;
  const { runs, seed } = samplingOf(draft);

  const jobFor = (levelFile: string, heatMap: boolean): PuzzleJob[] => {
    const playable = playableLevel(checked, levelFile);
    const content = { spreaders: checked.pack.spreaders };
    if (!playable) return [];
    // Its words do not change how a level plays, so typing them need not start the runs again.
    const wordless = { ...playable, title: "", description: "" };
    return [{ kind: "puzzle", content, level: wordless, bot: "greedy", seed, heatMap }];
  };
  const jobs = useMemo(() => jobFor(file, true), [checked, file, seed]);
  const [[figures], task] = useFigures(jobs, runs);
  const trail = useMemo(() => {
    const files = entries.map((entry) => entry.file).filter((other) => playableLevel(checked, other));
    return { files, jobs: files.flatMap((other) => jobFor(other, false)) };
  }, [checked, seed]);
  const [trailFigures, trailTask] = useFigures(trail.jobs, runs, !curved);
  const measured = trail.files.flatMap((other, index) => {
    const found = other === file ? figures : trailFigures[index];
    return found?.runs === runs ? { ...found, file: other } : [];
  });

  const gameIn = (latest: CheckedDraft) =>
    playableLevel(latest, file) ? ({ kind: "puzzle", level: levelNameOf(file) } as const) : UNPLAYABLE_LEVEL;
  function link() {
    const latest = draft.checkNow();
    const [playable, json] = [playableLevel(latest, file), draft.read(file)];
    return playable && json ? levelLink(playable, json, latest.pack.spreaders) : UNPLAYABLE_LEVEL;
  }
  const facts = { "Moves to spare in a win": formatMedian(figures, "movesToSpare") };
  const play = { label: "Play this level", icon };
  const share = <ShareButton label="Share this level" link={link} />;

  const others = entries.map((entry) => entry.file).filter((other) => other !== file);
  const alone = others.length === 0 ? "This is the only level." : undefined;
  function remove() {
    const index = entries.findIndex((entry) => entry.file === file);
    removeLevels(draft, [file]);
    draft.select({ level: others[index] ?? others.at(-1) ?? "" });
  }

  return (
    <div class="workshop-columns levels">
      <section class="panel stack" aria-label="Trail">
        <h2 class="heading">Trail</h2>
        <LevelList draft={draft} entries={entries} chosen={file} measured={measured} />
        <div class="levels-orders">
          <Button class="small" onPress={() => addLevel(draft)}>
            New level
          </Button>
          <Button class="small" onPress={() => addLevel(draft, file)}>
            Duplicate
          </Button>
          <Button class="small" onPress={remove} refusal={alone}>
            Remove
          </Button>
          <Button class="small" onPress={() => removeLevels(draft, others)} refusal={alone}>
            Keep only this
          </Button>
        </div>
        <Button icon={chart} pressed={curved} onPress={() => draft.select({ view: otherView })}>
          Difficulty curve
        </Button>
      </section>
      {curved && <Curve draft={draft} measured={measured} playable={trail.files.length} task={trailTask} />}
      {!curved && level && <BoardEditor draft={draft} file={file} level={level} heatMap={figures?.heatMap} />}
      {!curved && !level && (
        <section class="panel stack" aria-label="Text of the level">
          <h2>The board comes back once its layout can be read</h2>
          <FileText draft={draft} file={file} />
        </section>
      )}
      <div class="stack workshop-side">
        <Trial draft={draft} job={jobs[0]} {...{ gameIn, figures, task, facts, play, share }}>
          <Tuner draft={draft} file={file} />
        </Trial>
        <LevelForm key={file} draft={draft} file={file} />
      </div>
    </div>
  );
}
