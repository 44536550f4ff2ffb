import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { contains, indexOf, offset, type Point, samePoint } from "../../core/grid.ts";
import { capitalised } from "../../core/words.ts";
import { cellsOf } from "../../puzzle/cell.ts";
import type { Threats } from "../../puzzle/forecast.ts";
import { threatenedCells } from "../../puzzle/forecast.ts";
import { isImmune } from "../../puzzle/queries.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import { ARROW_KEYS } from "../kit/arrow-keys.ts";
import { keyName, useKeys } from "../kit/use-keys.ts";
import type { Look } from "./art/look.ts";
import type { PuzzleInput } from "./use-input.ts";
import { cellName, placeName } from "./words.ts";

/** In cells: a drag shorter than the first is a press, and one that reaches the second is a swap. */
const DRAG_BEGINS = 0.14;
const DRAG_SWAPS = 0.42;

interface Drag {
  /** The position on show when the pointer went down. */
  readonly state: PuzzleState;
  readonly from: Point;
  readonly grabbed: Point;
  readonly cellSize: number;
  phase: "pressed" | "moving" | "over";
}

interface CellGridProps {
  state: PuzzleState;
  threats: Threats;
  look: Look;
  input: PuzzleInput;
}

/** A labelled button over every cell: the board as the pointer, the keyboard and a screen reader meet it. */
export function CellGrid({ state, threats, look, input }: CellGridProps) {
  const { level } = state.setup;
  const table = useRef<HTMLTableElement>(null);
  const drag = useRef<Drag | undefined>(undefined);
  const byMouse = useRef(false);
  const [cursor, setCursor] = useState<Point>([level.width >> 1, level.height >> 1]);
  const threatened = new Map(
    threatenedCells(threats.reaches).map(({ to, ifFreed }) => [
      indexOf(level, to),
      ifFreed ? "under threat if freed" : "under threat",
    ]),
  );

  const focus = (at: Point) => table.current?.querySelectorAll("button")[indexOf(level, at)]?.focus();
  useKeys(Object.fromEntries([...ARROW_KEYS.keys()].map((key) => [key, () => focus(cursor)])));
  useLayoutEffect(() => {
    // A booster taken up by keyboard is aimed by keyboard.
    if (input.tool.value && document.activeElement?.matches(":focus-visible")) focus(cursor);
  }, [input.tool.value]);

  function onKey(event: KeyboardEvent, at: Point): void {
    const key = keyName(event);
    if (event.repeat && key === "Enter") event.preventDefault();
    const step = ARROW_KEYS.get(key);
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const to = offset(at, step);
    if (!contains(level, to)) return;
    const holding = input.selected.value && samePoint(input.selected.value, at);
    if (!event.repeat && (holding || (event.shiftKey && !input.tool.value))) input.swap(at, to);
    focus(to);
  }

  function onDrag({ clientX, clientY }: PointerEvent): void {
    const held = drag.current;
    if (!held || held.phase === "over" || held.state !== state || input.tool.value) return;
    const [across, down] = [clientX - held.grabbed[0], clientY - held.grabbed[1]];
    const amount = Math.max(Math.abs(across), Math.abs(down)) / held.cellSize;
    if (held.phase === "pressed" && amount < DRAG_BEGINS) return;
    const to = offset(
      held.from,
      Math.abs(across) > Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)],
    );
    held.phase = amount < DRAG_SWAPS ? "moving" : "over";
    input.drag(held.from, to, Math.min(amount, DRAG_SWAPS));
    if (held.phase === "over") input.swap(held.from, to);
  }

  function onRelease(): void {
    if (drag.current?.phase === "moving") input.letGo();
    if (drag.current?.phase === "pressed" && drag.current.state === state) drag.current = undefined;
    if (drag.current) drag.current.phase = "over";
  }

  function labelOf(name: string, at: Point): string {
    const notes = [isImmune(state, at) && "immune", threatened.get(indexOf(level, at))];
    return `${capitalised(placeName(at))}: ${[name, ...notes].filter(Boolean).join(", ")}`;
  }

  return (
    <table
      ref={table}
      class={input.tool.value ? "puzzle-cells aiming" : "puzzle-cells"}
      aria-label="Board. Arrow keys move; Enter picks a gem up, and an arrow key then swaps it."
      data-landmark="puzzle-board"
      data-repeats
      onPointerMove={onDrag}
      onPointerUp={onRelease}
      onPointerCancel={onRelease}
      onPointerLeave={() => {
        input.pointed.value = undefined;
      }}
    >
      <tbody>
        {cellsOf(state).map((row, y) => (
          <tr key={y}>
            {row.map((cell, x) => {
              const at: Point = [x, y];
              return (
                <td key={x}>
                  <button
                    type="button"
                    class={cell.kind}
                    tabIndex={samePoint(cursor, at) ? 0 : -1}
                    aria-label={labelOf(cellName(cell, look), at)}
                    aria-pressed={input.selected.value !== undefined && samePoint(input.selected.value, at)}
                    onKeyDown={(event) => onKey(event, at)}
                    onFocus={({ currentTarget }) => {
                      setCursor(at);
                      if (currentTarget.matches(":focus-visible")) input.pointed.value = at;
                    }}
                    onPointerEnter={() => {
                      input.pointed.value = at;
                    }}
                    onPointerDown={({ button, clientX, clientY, currentTarget, pointerId, pointerType }) => {
                      if (button !== 0) return;
                      currentTarget.setPointerCapture(pointerId);
                      byMouse.current = pointerType === "mouse";
                      drag.current = {
                        state,
                        from: at,
                        grabbed: [clientX, clientY],
                        cellSize: currentTarget.offsetWidth,
                        phase: input.ready() ? "pressed" : "over",
                      };
                    }}
                    onClick={({ detail, currentTarget }) => {
                      const byPointer = detail > 0;
                      // Otherwise the next shortcut key would bring up the keyboard's cursor.
                      if (byPointer) currentTarget.blur();
                      // A mouse's second click may finish an order, but never starts another. A finger's only selects.
                      if (detail > 1 && byMouse.current && !input.selected.value) return;
                      if (!byPointer || !drag.current) input.press(at, byPointer && byMouse.current);
                    }}
                  />
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
