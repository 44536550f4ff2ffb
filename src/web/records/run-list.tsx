import again from "virtual:icon/anticlockwise-rotation";
import skull from "virtual:icon/dread-skull";
import laurels from "virtual:icon/laurels-trophy";
import scroll from "virtual:icon/scroll-unfurled";
import { useState } from "preact/hooks";
import { campaignSetup } from "../../campaign/setup.ts";
import type { Pack } from "../../content/pack.ts";
import { PALETTE } from "../../core/palette.ts";
import { counted } from "../../core/words.ts";
import { bestRun, dailyRun } from "../../history/record/book.ts";
import type { Book, Run } from "../../history/record/format.ts";
import { withLocks } from "../../history/record/unlocks.ts";
import { useApp } from "../app/context.ts";
import { Button } from "../kit/button.tsx";
import { Emblem } from "../kit/icon.tsx";
import { aimOf } from "../menus/describe-save.ts";
import { formatDay, scoreOfRun } from "./words.ts";

const PAGE = 20;

interface Props {
  book: Book;
  pack: Pack;
}

const namesOf = (things: Run["relics"]) => things.map(({ name }) => name).join(", ");

function RunCard({ run, best, book, pack }: Props & { run: Run; best: boolean }) {
  const app = useApp();
  const { outcome, options, seed, daily, commanders, relics } = run;
  function playAgain(): void {
    // The seed would draw other commanders, once more have been earned.
    const first = commanders.slice(0, pack.campaign.start.commanders).flatMap(({ id }) => id || []);
    const now = daily ? options : withLocks({ ...options, commanders: first }, book, pack);
    try {
      campaignSetup(pack, now);
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      app.refuse(`The pack has changed since. ${cause.message}`);
      return;
    }
    app.play({ kind: "campaign", options: now }, { origin: "title", seed });
  }
  const terms = [
    run.difficulty + (options.ladder ? `, step ${options.ladder}` : ""),
    options.size === "standard" && "Standard",
    options.victory.kind !== "conquest" && aimOf(options.victory),
    counted(run.turns, "turn"),
    formatDay(run.endedAt),
  ];
  return (
    <li class="card records-run">
      <Emblem
        colour={outcome.won ? PALETTE.gold : PALETTE.bad}
        size={40}
        icon={outcome.won ? laurels : skull}
      />
      <div class="records-run-title">
        <h3 class="row wrap">
          {outcome.won ? "Victory" : "Defeat"}
          {daily && dailyRun(book, daily) === run && <span class="records-tag daily">Daily</span>}
          {best && <span class="records-tag">Best</span>}
        </h3>
        <p class="muted">
          {terms.flatMap((term) => (term ? term.replaceAll(" ", "\u00a0") : [])).join(" · ")}
        </p>
      </div>
      <b class={`records-score ${outcome.won ? "gold" : ""}`}>{scoreOfRun(run)}</b>
      <details class="records-run-more">
        <summary class="muted">
          {[namesOf(commanders) || `Seed ${seed}`, relics.length > 0 && counted(relics.length, "relic")]
            .filter(Boolean)
            .join(" · ")}
        </summary>
        <p class="muted">
          Seed {seed}: {outcome.reason}.
        </p>
        {relics.length > 0 && <p class="muted">Relics: {namesOf(relics)}.</p>}
      </details>
      <Button class="bare" icon={again} label="Play this island again" onPress={playAgain} />
    </li>
  );
}

export function RunList({ book, pack }: Props) {
  const app = useApp();
  const [shown, show] = useState(PAGE);
  const best = bestRun(book.runs);
  if (book.runs.length === 0) {
    return (
      <div class="stack records-empty">
        <Emblem colour={PALETTE.brass} size={88} icon={scroll} />
        <h3>Nothing is written yet</h3>
        <p class="muted">Every campaign that you finish is entered here, won or lost, with its score.</p>
        <Button class="primary" onPress={() => app.open("new campaign")}>
          New campaign
        </Button>
      </div>
    );
  }
  return (
    <>
      <ol class="stack">
        {book.runs
          .slice(-shown)
          .reverse()
          .map((run) => (
            <RunCard key={run.id} run={run} best={run === best && run.score !== 0} book={book} pack={pack} />
          ))}
      </ol>
      {book.runs.length > shown && (
        <Button class="small" onPress={() => show(shown + PAGE)}>
          Earlier campaigns
        </Button>
      )}
    </>
  );
}
