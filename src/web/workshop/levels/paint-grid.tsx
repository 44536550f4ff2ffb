import { useRef, useState } from "preact/hooks";
import { chebyshev, contains, indexOf, offset, type Point, samePoint } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { capitalised } from "../../../core/words.ts";
import type { Level } from "../../../puzzle/level.ts";
import { ARROW_KEYS } from "../../kit/arrow-keys.ts";
import { keyName } from "../../kit/use-keys.ts";
import type { Look } from "../../puzzle/art/look.ts";
import { placeName } from "../../puzzle/words.ts";
import { formatHeat, type Heat } from "./board-picture.tsx";
import { layoutCellName } from "./cell-art.ts";

const RIGHT_BUTTON = 2;

export interface Stroke {
  readonly erases?: boolean;
  /** Dabs with the same name are one undo. */
  readonly name?: string;
}

/** A fast pointer skips cells. */
function between(from: Point, to: Point): Point[] {
  const steps = Math.max(1, chebyshev(from, to));
  const along = (axis: 0 | 1, step: number) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, step) => [along(0, step + 1), along(1, step + 1)]);
}

interface PaintGridProps {
  level: Level;
  look: Look;
  heat: Heat;
  onPaint: (points: readonly Point[], stroke: Stroke) => void;
}

/** Unseen buttons over the board's picture, for pointers, keys and screen readers. */
export function PaintGrid({ level, look, heat, onPaint }: PaintGridProps) {
  const grid = useRef<HTMLFieldSetElement>(null);
  const held = useRef<(Stroke & { last: Point }) | undefined>(undefined);
  const [[column, row], setCursor] = useState<Point>([0, 0]);
  const cursor: Point = [clamp(column, 0, level.width - 1), clamp(row, 0, level.height - 1)];

  function pointUnder({ clientX, clientY }: PointerEvent): Point {
    const { left = 0, top = 0, width = 1, height = 1 } = grid.current?.getBoundingClientRect() ?? {};
    return [
      Math.floor(((clientX - left) / width) * level.width),
      Math.floor(((clientY - top) / height) * level.height),
    ];
  }

  function press(event: PointerEvent): void {
    const last = pointUnder(event);
    // Otherwise the next shortcut key would bring up the keyboard's cursor.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    grid.current?.setPointerCapture(event.pointerId);
    held.current = { last, erases: event.button === RIGHT_BUTTON, name: `stroke ${event.timeStamp}` };
    onPaint([last], held.current);
  }

  function drag(event: PointerEvent): void {
    const [stroke, at] = [held.current, pointUnder(event)];
    if (!stroke || samePoint(stroke.last, at)) return;
    onPaint(between(stroke.last, at), stroke);
    stroke.last = at;
  }

  function onKey(event: KeyboardEvent, at: Point): void {
    const key = keyName(event);
    if (key === "Delete" || key === "Backspace") onPaint([at], { erases: true });
    const step = ARROW_KEYS.get(key);
    const to = step && offset(at, step);
    if (step) event.preventDefault();
    if (!to || !contains(level, to)) return;
    if (event.shiftKey) onPaint([at, to], {});
    grid.current?.querySelectorAll("button")[indexOf(level, to)]?.focus();
  }

  return (
    <fieldset
      ref={grid}
      class="levels-cells"
      aria-label="Board. Arrow keys move, Enter paints, Shift paints as you move, and Delete clears."
      style={{ gridTemplate: `repeat(${level.height}, 1fr) / repeat(${level.width}, 1fr)` }}
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        held.current = undefined;
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {level.layout.flatMap((cells, y) =>
        cells.map((cell, x) => {
          const at: Point = [x, y];
          const share = heat.get(indexOf(level, at));
          const reach = share ? `, reached in ${formatHeat(share)} of runs` : "";
          return (
            <button
              key={`${x} ${y}`}
              type="button"
              tabIndex={samePoint(cursor, at) ? 0 : -1}
              aria-label={`${capitalised(placeName(at))}: ${layoutCellName(cell, level, look)}${reach}`}
              onFocus={() => setCursor(at)}
              onKeyDown={(event) => onKey(event, at)}
              onClick={({ detail }) => detail === 0 && onPaint([at], {})}
            />
          );
        }),
      )}
    </fieldset>
  );
}
