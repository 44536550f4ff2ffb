import { useRef, useState } from "preact/hooks";
import {
  chebyshev,
  contains,
  indexOf,
  offset,
  type Point,
  pointAt,
  type Size,
  samePoint,
} from "../../core/grid.ts";
import { clamp } from "../../core/numbers.ts";
import { capitalised } from "../../core/words.ts";
import { ARROW_KEYS } from "../kit/arrow-keys.ts";
import { keyName } from "../kit/use-keys.ts";
import { placeName } from "../puzzle/words.ts";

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
  size: Size;
  /** What is in a cell, for screen readers. */
  nameAt: (at: Point) => string;
  onPaint: (points: readonly Point[], stroke: Stroke) => void;
}

/** Unseen buttons over the board's picture, for pointers, keys and screen readers. */
export function PaintGrid({ size, nameAt, onPaint }: PaintGridProps) {
  const grid = useRef<HTMLFieldSetElement>(null);
  const held = useRef<(Stroke & { last: Point }) | undefined>(undefined);
  const [[column, row], setCursor] = useState<Point>([0, 0]);
  const cursor: Point = [clamp(column, 0, size.width - 1), clamp(row, 0, size.height - 1)];

  function pointUnder({ clientX, clientY }: PointerEvent): Point {
    const { left = 0, top = 0, width = 1, height = 1 } = grid.current?.getBoundingClientRect() ?? {};
    return [
      Math.floor(((clientX - left) / width) * size.width),
      Math.floor(((clientY - top) / height) * size.height),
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
    if (!to || !contains(size, to)) return;
    if (event.shiftKey) onPaint([at, to], {});
    grid.current?.querySelectorAll("button")[indexOf(size, to)]?.focus();
  }

  return (
    <fieldset
      ref={grid}
      class="workshop-cells"
      aria-label="Board. Arrow keys move, Enter paints, Shift paints as you move, and Delete clears."
      style={{ gridTemplate: `repeat(${size.height}, 1fr) / repeat(${size.width}, 1fr)` }}
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        held.current = undefined;
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {Array.from({ length: size.width * size.height }, (_, index) => pointAt(size, index)).map((at) => (
        <button
          key={`${at}`}
          type="button"
          tabIndex={samePoint(cursor, at) ? 0 : -1}
          aria-label={`${capitalised(placeName(at))}: ${nameAt(at)}`}
          onFocus={() => setCursor(at)}
          onKeyDown={(event) => onKey(event, at)}
          onClick={({ detail }) => detail === 0 && onPaint([at], {})}
        />
      ))}
    </fieldset>
  );
}
