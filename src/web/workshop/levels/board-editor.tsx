import flame from "virtual:icon/flame";
import mirror from "virtual:icon/mirror-mirror";
import { useMemo, useState } from "preact/hooks";
import { indexOf, type Point, type Size } from "../../../core/grid.ts";
import type { PuzzleFigures } from "../../../lab/figures.ts";
import type { LayoutCell } from "../../../puzzle/layout.ts";
import type { Level } from "../../../puzzle/level.ts";
import { LARGEST_SIDE, SMALLEST_SIDE } from "../../../puzzle/level-file.ts";
import { puzzleSetup } from "../../../puzzle/setup.ts";
import { Button } from "../../kit/button.tsx";
import { useLook } from "../../puzzle/art/look.ts";
import { Select } from "../controls.tsx";
import type { Draft } from "../draft/draft.ts";
import { PaintGrid, type Stroke } from "../paint-grid.tsx";
import { BoardPicture, formatHeat, type Heat } from "./board-picture.tsx";
import { Brushes } from "./brushes.tsx";
import { layoutCellName } from "./cell-art.ts";
import { ANY_COLOUR, paint, resize } from "./level-edits.ts";

const SIDES = Array.from({ length: LARGEST_SIDE - SMALLEST_SIDE + 1 }, (_, index) => SMALLEST_SIDE + index);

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
  const setSide = (side: keyof Size) => (cells: number) => resize(draft, file, { ...level, [side]: cells });

  function nameAt(at: Point): string {
    const share = heat.get(indexOf(level, at));
    const name = layoutCellName(level.layout[at[1]]?.[at[0]] ?? ANY_COLOUR, level, look);
    return share ? `${name}, reached in ${formatHeat(share)} of runs` : name;
  }

  function onPaint(points: readonly Point[], { erases, name }: Stroke): void {
    const opposite = mirrored ? points.map(([x, y]): Point => [level.width - 1 - x, y]) : [];
    paint(draft, file, [...points, ...opposite], erases ? ANY_COLOUR : brush, name);
  }

  return (
    <div class="stack levels-editor">
      <div class="panel row wrap workshop-toolbar">
        <h2 class="grow workshop-line">{level.title}</h2>
        <Select label="Columns" choices={SIDES} value={level.width} onChoose={setSide("width")} />
        <Select label="Rows" choices={SIDES} value={level.height} onChoose={setSide("height")} />
        <Button class="small" icon={mirror} pressed={mirrored} onPress={() => setMirrored(!mirrored)}>
          Mirror
        </Button>
        <Button class="small" icon={flame} pressed={heated} onPress={() => setHeated(!heated)}>
          Heat map
        </Button>
      </div>
      <BoardPicture setup={setup} look={look} heat={heat}>
        <PaintGrid size={level} nameAt={nameAt} onPaint={onPaint} />
      </BoardPicture>
      <Brushes level={level} spreaders={spreaders} brush={brush} onChoose={setBrush} />
    </div>
  );
}
