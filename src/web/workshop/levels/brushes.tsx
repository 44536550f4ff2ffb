import { MATERIAL_NAMES } from "../../../content/art-names.ts";
import { clamp } from "../../../core/numbers.ts";
import { capitalised } from "../../../core/words.ts";
import type { LayoutCell } from "../../../puzzle/layout.ts";
import type { Level } from "../../../puzzle/level.ts";
import { MOST_COLOURS } from "../../../puzzle/level-file.ts";
import { type SpreadersFile, spreaderKind } from "../../../puzzle/spreader-kinds.ts";
import { Button } from "../../kit/button.tsx";
import { TilePicture } from "../../puzzle/art/cell-picture.tsx";
import { builtInLook } from "../../puzzle/art/look.ts";
import { drawWard, drawWardShield } from "../../puzzle/art/specials.ts";
import { drawLayoutCell, layoutCellName } from "./cell-art.ts";
import { ANY_COLOUR } from "./level-edits.ts";

const MOST_HITS = 99;
const PICTURE_SIZE = 36;

const COLOURS = Array.from(
  { length: MOST_COLOURS },
  (_, index): LayoutCell => ({ kind: "colour", colour: index + 1 }),
);
const SPECIALS = (["hole", "collectible", "immune", "cure"] as const).map((kind) => ({ kind }));
const MATERIALS = MATERIAL_NAMES.filter((name) => name !== "stone");

/** As a layout can spell it. */
const asType = (text: string) => text.toLowerCase().replace(/[\s,]/g, "").slice(0, 100);

interface BrushesProps {
  level: Level;
  spreaders: SpreadersFile;
  brush: LayoutCell;
  onChoose: (brush: LayoutCell) => void;
}

function ObstacleSettings({ level, brush, onChoose }: Omit<BrushesProps, "spreaders">) {
  if (brush.kind !== "obstacle") return null;
  return (
    <>
      <label class="row workshop-setting">
        Hits
        <input
          type="number"
          min={1}
          max={MOST_HITS}
          value={brush.hits}
          onInput={({ currentTarget: { valueAsNumber: hits } }) =>
            hits > 0 && onChoose({ ...brush, hits: clamp(Math.round(hits), 1, MOST_HITS) })
          }
        />
      </label>
      <label class="row workshop-setting">
        Type
        <input
          value={brush.type ?? ""}
          placeholder={level.obstacleType}
          onInput={(event) => onChoose({ ...brush, type: asType(event.currentTarget.value) || undefined })}
        />
      </label>
    </>
  );
}

export function Brushes({ level, spreaders, brush, onChoose }: BrushesProps) {
  const drawn = level.layout.flat();
  const typesOf = (kind: LayoutCell["kind"], own: string, known: readonly string[]) => {
    const used = drawn.flatMap((cell) => (cell.kind === kind && "type" in cell && cell.type) || []);
    return [...new Set([own, ...known, ...used])].filter((type) => type === own || type === asType(type));
  };
  const kindIds = spreaders.kinds.map(({ id }) => id.toLowerCase());
  const kinds = typesOf("spreader", level.spreaderType, kindIds);
  const materials = typesOf("obstacle", level.obstacleType, MATERIALS);
  const hits = brush.kind === "obstacle" ? brush.hits : 1;
  // The first of each is the level's own type, which a layout leaves unsaid.
  const groups: [string, LayoutCell[]][] = [
    ["Gems and cells", [ANY_COLOUR, ...COLOURS, ...SPECIALS]],
    ["Obstacles", materials.map((type, index) => ({ kind: "obstacle", hits, ...(index > 0 && { type }) }))],
    ["Spreaders", kinds.map((type, index) => ({ kind: "spreader", ...(index > 0 && { type }) }))],
  ];
  const lookOf = (cell: LayoutCell) =>
    builtInLook(
      level.theme,
      cell.kind === "spreader" ? [spreaderKind(spreaders, cell.type ?? level.spreaderType)] : [],
    );
  const nameOf = (cell: LayoutCell) => capitalised(layoutCellName(cell, level, lookOf(cell)));
  const about =
    brush.kind === "spreader" && spreaderKind(spreaders, brush.type ?? level.spreaderType).description;

  return (
    <section class="panel stack levels-brushes" aria-label="Brushes">
      <div class="row wrap">
        {groups.map(([name, cells]) => (
          <fieldset key={name} class="row wrap" aria-label={name}>
            {cells.map((cell, index) => (
              <Button
                key={index}
                label={nameOf(cell)}
                pressed={JSON.stringify(cell) === JSON.stringify(brush)}
                onPress={() => onChoose(cell)}
              >
                <TilePicture
                  size={PICTURE_SIZE}
                  of={lookOf(cell).key + nameOf(cell)}
                  draw={(pen) => {
                    if (cell.kind !== "immune") return drawLayoutCell(pen, cell, level, lookOf(cell), 4);
                    drawWard(pen);
                    drawWardShield(pen);
                  }}
                />
              </Button>
            ))}
          </fieldset>
        ))}
      </div>
      <div class="row wrap levels-brush">
        <b class="gold">{nameOf(brush)}</b>
        <ObstacleSettings level={level} brush={brush} onChoose={onChoose} />
        <span class="muted">{about || "Drag on the board to paint. The right button clears."}</span>
      </div>
    </section>
  );
}
