import { useMemo } from "preact/hooks";
import { mobOf } from "../../../battle/content.ts";
import { sumBy } from "../../../core/numbers.ts";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import type { SpawnsJob } from "../../../lab/job.ts";
import { formatPercent } from "../../../lab/report/format.ts";
import type { Content } from "../../app/context.ts";
import { MobPortrait } from "../../figures/portrait.tsx";
import { Bar } from "../../kit/meters.tsx";
import { ScrollPanel } from "../controls.tsx";
import { useFigures } from "../measure/use-figures.ts";
import { TaskFailure } from "../worker-task.tsx";

/** As many as `encroach simulate spawns` makes. */
const DRAWS = 10_000;
const MOST_LISTS = 20;

interface DrawsProps {
  content: Content;
  wave: string | undefined;
  faction: string | undefined;
  seed: number;
}

/** The lists of mobs that a wave draws, the commonest first. */
export function Draws({ content, wave, faction, seed }: DrawsProps) {
  const { battle } = content.pack;
  const jobs = useMemo((): SpawnsJob[] => {
    if (wave === undefined || faction === undefined) return [];
    return [{ kind: "spawns", content: { battle }, wave, faction, seed }];
  }, [battle, wave, faction, seed]);
  const [[figures], task] = useFigures(jobs, DRAWS);
  const lists = figures?.lists ?? [];
  const rare = lists.slice(MOST_LISTS);
  return (
    <ScrollPanel title="What it draws" busy={task.busy.value}>
      <TaskFailure task={task} />
      <ul class="stack">
        {lists.slice(0, MOST_LISTS).map(({ mobs, share }) => {
          const kinds = [...new Set(mobs)].map((id) => ({
            mob: mobOf(battle, id),
            length: mobs.filter((other) => other === id).length,
          }));
          return (
            <li key={JSON.stringify(mobs)} class="card stack waves-draw">
              <div class="row">
                <span class="row wrap grow" aria-hidden="true">
                  {kinds.map(({ mob, length }) => (
                    <span key={mob.mob_id} class="waves-count">
                      <MobPortrait mob={mob} size={36} content={content} />
                      {length > 1 && <span class="badge">{length}</span>}
                    </span>
                  ))}
                </span>
                <b>{formatPercent(share)}</b>
              </div>
              <span class="muted">
                {kinds.map(({ mob, length }) => `${length} × ${mob.display_name}`).join(", ") || "Nobody"}
              </span>
              <Bar value={share} max={1} colour={PALETTE.foe} />
            </li>
          );
        })}
      </ul>
      {rare.length > 0 && (
        <p class="muted">
          And {counted(rare.length, "rarer list")}, {formatPercent(sumBy(rare, ({ share }) => share))} in all.
        </p>
      )}
    </ScrollPanel>
  );
}
