import flame from "virtual:icon/flame";
import mirror from "virtual:icon/mirror-mirror";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Point, Size } from "../../../core/grid.ts";
import type { PuzzleFigures } from "../../../lab/figures.ts";
import type { LayoutCell } from "../../../puzzle/layout.ts";
import type { Level } from "../../../puzzle/level.ts";
import { LARGEST_SIDE, SMALLEST_SIDE } from "../../../puzzle/level-file.ts";
import { puzzleSetup } from "../../../puzzle/setup.ts";
import { Button } from "../../kit/button.tsx";
import { useSize } from "../../kit/use-size.ts";
import { useLook } from "../../puzzle/art/look.ts";
import { fitBoard } from "../../puzzle/board/painter.ts";
import type { Draft } from "../draft/draft.ts";
import { Select } from "../select.tsx";
import { BoardPicture, type Heat } from "./board-picture.tsx";
import { Brushes } from "./brushes.tsx";
import { ANY_COLOUR, paint, resize } from "./level-edits.ts";
import { PaintGrid, type Stroke } from "./paint-grid.tsx";

const SIDES = Array.from({ length: LARGEST_SIDE - SMALLEST_SIDE + 1 }, (_, index) => SMALLEST_SIDE + index);
const SIDE_NAMES: [keyof Size, string][] = [
  ["width", "Columns"],
  ["height", "Rows"],
];

interface BoardEditorProps {
  draft: Draft;
  file: string;
  level: Level;
  heatMap: PuzzleFigures["heatMap"];
}

/** A level's board, and the brushes that paint it. */
export function BoardEditor({ draft, file, level, heatMap }: BoardEditorProps) {
  const [brush, setBrush] = useState<LayoutCell>({ kind: "spreader" });
  const [mirrored, setMirrored] = useState(false);
  const [heated, setHeated] = useState(true);
  const { spreaders } = draft.checked.value.pack;
  const setup = useMemo(() => puzzleSetup(level, spreaders), [level, spreaders]);
  const look = useLook(setup, draft.pictures);
  const shown = heated && !draft.checking ? heatMap : undefined;
  const heat: Heat = useMemo(() => new Map(shown?.map(({ cell, share }) => [cell, share])), [shown]);
  const well = useRef<HTMLDivElement>(null);
  const room = useSize(well);
  const fit = fitBoard(level, room, devicePixelRatio);
  const inCss = (pixels: number) => `${pixels / devicePixelRatio}px`;

  function onPaint(points: readonly Point[], { erases, name }: Stroke): void {
    const opposite = mirrored ? points.map(([x, y]): Point => [level.width - 1 - x, y]) : [];
    paint(draft, file, [...points, ...opposite], erases ? ANY_COLOUR : brush, name);
  }

  return (
    <div class="stack levels-editor">
      <div class="panel row wrap levels-tools">
        <h2 class="grow">{level.title}</h2>
        {SIDE_NAMES.map(([side, name]) => (
          <Select
            key={side}
            label={name}
            choices={SIDES}
            value={level[side]}
            onChoose={(cells) => resize(draft, file, { ...level, [side]: cells })}
          />
        ))}
        <Button class="small" icon={mirror} pressed={mirrored} onPress={() => setMirrored(!mirrored)}>
          Mirror
        </Button>
        <Button class="small" icon={flame} pressed={heated} onPress={() => setHeated(!heated)}>
          Heat map
        </Button>
      </div>
      <div ref={well} class="levels-well" style={{ "--shape": (level.width + 0.7) / (level.height + 0.7) }}>
        {room.width > 0 && (
          <div
            class="levels-board"
            style={{ width: inCss(fit.width), height: inCss(fit.height), padding: inCss(fit.margin) }}
          >
            <BoardPicture setup={setup} look={look} fit={fit} heat={heat} />
            <PaintGrid level={level} look={look} heat={heat} onPaint={onPaint} />
          </div>
        )}
      </div>
      <Brushes level={level} spreaders={spreaders} brush={brush} onChoose={setBrush} />
    </div>
  );
}
