import { useMemo } from "preact/hooks";
import { isError } from "../../../content/diagnostic.ts";
import { levelNameOf } from "../../../content/paths.ts";
import { PALETTE } from "../../../core/palette.ts";
import { formatPercent } from "../../../lab/report/format.ts";
import type { LayoutCell } from "../../../puzzle/layout.ts";
import type { Level } from "../../../puzzle/level.ts";
import type { Draft } from "../draft/draft.ts";
import { useChosenInView } from "../use-chosen-in-view.ts";

export interface LevelEntry {
  readonly file: string;
  /** Nothing when it is too broken to draw. */
  readonly level: Level | undefined;
}

const CELL_COLOURS: [LayoutCell["kind"][], string][] = [
  [["random", "colour"], PALETTE.line],
  [["obstacle"], PALETTE.text],
  [["immune", "cure"], PALETTE.cyan],
  [["collectible"], PALETTE.gold],
  [["spreader"], PALETTE.spreader],
];

function Thumbnail({ level }: { level: Level | undefined }) {
  const { layout = [], width = 1, height = 1 } = level ?? {};
  const squares = (kinds: readonly string[]) =>
    layout.flatMap((row, y) =>
      row.map(({ kind }, x) => (kinds.includes(kind) ? `M${x} ${y}h.85v.85h-.85z` : "")),
    );
  return (
    <svg class="icon" width="36" height="36" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {CELL_COLOURS.map(([kinds, fill]) => (
        <path key={fill} d={squares(kinds).join("")} fill={fill} />
      ))}
    </svg>
  );
}

type RowProps = LevelEntry & { draft: Draft; chosen: boolean; remark: string };

function Row({ draft, file, level, chosen, remark }: RowProps) {
  const choose = () => draft.select({ level: file, view: "board" });
  // A keystroke changes one level of many, and the others need not be compared again.
  return useMemo(
    () => (
      <li>
        <button type="button" class="row" aria-current={chosen} onClick={choose}>
          <Thumbnail level={level} />
          <span class="grow workshop-lines">
            <b>{level?.title ?? "Unreadable"}</b> <span class="muted">{levelNameOf(file)}</span>
          </span>
          <b class={remark === "Error" ? "bad" : "gold"}>{remark}</b>
        </button>
      </li>
    ),
    [file, level, chosen, remark],
  );
}

interface LevelListProps {
  draft: Draft;
  entries: readonly LevelEntry[];
  chosen: string;
  measured: readonly { file: string; winRate: number }[];
}

export function LevelList({ draft, entries, chosen, measured }: LevelListProps) {
  const list = useChosenInView(chosen);
  const broken = new Set(draft.checked.value.diagnostics.filter(isError).map(({ file }) => file));
  return (
    <ul ref={list} class="workshop-list levels-list" aria-label="Levels">
      {entries.map((entry) => {
        const rate = measured.find(({ file }) => file === entry.file)?.winRate;
        const remark = broken.has(entry.file) ? "Error" : rate === undefined ? "" : formatPercent(rate);
        return (
          <Row key={entry.file} {...entry} draft={draft} chosen={entry.file === chosen} remark={remark} />
        );
      })}
    </ul>
  );
}
