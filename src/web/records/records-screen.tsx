import "./records.css";
import house from "virtual:icon/house";
import { useState } from "preact/hooks";
import { bestRun } from "../../history/record/book.ts";
import { openFile } from "../app/open-file.ts";
import type { Shell } from "../app/shell.ts";
import { Button } from "../kit/button.tsx";
import { FileButton } from "../kit/file-button.tsx";
import { TopBar } from "../kit/top-bar.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { exportRecord } from "../menus/export-save.ts";
import { DeedList } from "./deed-list.tsx";
import { LadderList } from "./ladder-list.tsx";
import { RunList } from "./run-list.tsx";
import { formatScore, scoreOfRun } from "./words.ts";

export function RecordsScreen({ shell }: { shell: Shell }) {
  const { pack } = shell.content.value;
  const book = shell.records.book(pack);
  const refusal = shell.records.refusal.value;
  const [chosen, choose] = useState("History");
  const best = bestRun(book.runs);
  const { steps } = pack.ladder;
  const done = pack.deeds.filter(({ id }) => book.deeds.some((deed) => deed.id === id));
  const figures = [
    ["Best score", best ? scoreOfRun(best) : "–"],
    ["Won", `${book.runs.filter(({ outcome }) => outcome.won).length} of ${book.runs.length}`],
    ["Deeds", `${done.length} of ${pack.deeds.length}`],
    ["Ladder", `${Math.min(Math.max(0, book.ladder - 1), steps.length)} of ${steps.length}`],
  ];
  const sieges = book.sieges.length > 0 && (
    <>
      <h3 class="heading">Best sieges</h3>
      <ul class="stack">
        {book.sieges.map(({ faction, score }) => (
          <li key={faction} class="card row between">
            {faction} <b class="gold">{formatScore(score)}</b>
          </li>
        ))}
      </ul>
    </>
  );
  const pages = Object.entries({
    History: (
      <>
        <RunList book={book} pack={pack} />
        {sieges}
      </>
    ),
    Deeds: <DeedList book={book} pack={pack} />,
    Ladder: <LadderList book={book} pack={pack} />,
  });
  useKeys({ Escape: () => shell.open("menu") });
  return (
    <div class="screen">
      <TopBar
        title="Records"
        start={<Button class="bare" icon={house} label="Title screen" onPress={() => shell.go("title")} />}
      />
      <div class="records">
        {refusal && (
          <p class="panel bad" role="alert">
            {refusal} It has been left as it is.
          </p>
        )}
        <dl class="panel records-figures">
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt class="muted">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <div class="row records-tabs">
          {pages.map(([name]) => (
            <Button key={name} class="small grow" pressed={name === chosen} onPress={() => choose(name)}>
              {name}
            </Button>
          ))}
        </div>
        <div class="records-pages">
          {pages.map(([name, page]) => (
            <section key={name} class={`panel stack ${name === chosen ? "chosen" : ""}`} aria-label={name}>
              <h2 class="heading">{name}</h2>
              {page}
            </section>
          ))}
        </div>
        <div class="row records-files">
          <Button onPress={() => void exportRecord(shell)}>Export</Button>
          <FileButton accept=".json" onPick={([file]) => void openFile(shell, file)}>
            Import
          </FileButton>
        </div>
      </div>
    </div>
  );
}
