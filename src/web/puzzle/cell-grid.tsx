import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { contains, indexOf, offset, type Point, samePoint } from "../../core/grid.ts";
import { capitalised } from "../../core/words.ts";
import { cellsOf } from "../../puzzle/cell.ts";
import { isImmune, type Threats } from "../../puzzle/queries.ts";
import type { PuzzleState } from "../../puzzle/state.ts";
import { ARROW_KEYS } from "../kit/arrow-keys.ts";
import { useKeys } from "../kit/use-keys.ts";
import type { Look } from "./art/look.ts";
import type { Hand } from "./use-hand.ts";
import { cellName, placeName } from "./words.ts";

/** In cells: a drag shorter than the first is a press, and one that reaches the second is a swap. */
const DRAG_BEGINS = 0.14;
const DRAG_SWAPS = 0.42;

interface Drag {
  readonly from: Point;
  readonly grabbed: Point;
  readonly cellSize: number;
  phase: "pressed" | "moving" | "over";
}

interface CellGridProps {
  state: PuzzleState;
  threats: Threats;
  look: Look;
  hand: Hand;
}

/** A labelled button over every cell: the board as the pointer, the keyboard and a screen reader meet it. */
export function CellGrid({ state, threats, look, hand }: CellGridProps) {
  const { level } = state.setup;
  const table = useRef<HTMLTableElement>(null);
  const drag = useRef<Drag | undefined>(undefined);
  const byMouse = useRef(false);
  const [cursor, setCursor] = useState<Point>([level.width >> 1, level.height >> 1]);
  const threatened = new Set(threats.reaches.map(({ to }) => indexOf(level, to)));

  const focus = (at: Point) => table.current?.querySelectorAll("button")[indexOf(level, at)]?.focus();
  useKeys(Object.fromEntries([...ARROW_KEYS.keys()].map((key) => [key, () => focus(cursor)])));
  useLayoutEffect(() => {
    // A booster taken up by keyboard is aimed by keyboard.
    if (hand.tool.value && document.activeElement?.matches(":focus-visible")) focus(cursor);
  }, [hand.tool.value]);

  function onKey(event: KeyboardEvent, at: Point): void {
    const step = ARROW_KEYS.get(event.key);
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const to = offset(at, step);
    if (!contains(level, to)) return;
    const holding = hand.selected.value && samePoint(hand.selected.value, at);
    if (holding || (event.shiftKey && !hand.tool.value)) hand.swap(at, to);
    focus(to);
  }

  function onDrag({ clientX, clientY }: PointerEvent): void {
    const held = drag.current;
    if (!held || held.phase === "over" || hand.tool.value) return;
    const [across, down] = [clientX - held.grabbed[0], clientY - held.grabbed[1]];
    const amount = Math.max(Math.abs(across), Math.abs(down)) / held.cellSize;
    if (held.phase === "pressed" && amount < DRAG_BEGINS) return;
    const to = offset(
      held.from,
      Math.abs(across) > Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)],
    );
    held.phase = amount < DRAG_SWAPS ? "moving" : "over";
    hand.lean(held.from, to, Math.min(amount, DRAG_SWAPS));
    if (held.phase === "over") hand.swap(held.from, to);
  }

  function onRelease(): void {
    if (drag.current?.phase === "moving") hand.letGo();
    if (drag.current?.phase === "pressed") drag.current = undefined;
    if (drag.current) drag.current.phase = "over";
  }

  function labelOf(name: string, at: Point): string {
    const notes = [isImmune(state, at) && "immune", threatened.has(indexOf(level, at)) && "under threat"];
    return `${capitalised(placeName(at))}: ${[name, ...notes].filter(Boolean).join(", ")}`;
  }

  return (
    <table
      ref={table}
      class={hand.tool.value ? "puzzle-cells aiming" : "puzzle-cells"}
      aria-label="Board. Arrow keys move; Enter picks a gem up, and an arrow key then swaps it."
      data-landmark="puzzle-board"
      onPointerMove={onDrag}
      onPointerUp={onRelease}
      onPointerCancel={onRelease}
      onPointerLeave={() => {
        hand.pointed.value = undefined;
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
                    aria-pressed={hand.selected.value !== undefined && samePoint(hand.selected.value, at)}
                    onKeyDown={(event) => onKey(event, at)}
                    onFocus={({ currentTarget }) => {
                      setCursor(at);
                      if (currentTarget.matches(":focus-visible")) hand.pointed.value = at;
                    }}
                    onPointerEnter={() => {
                      hand.pointed.value = at;
                    }}
                    onPointerDown={({ button, clientX, clientY, currentTarget, pointerId, pointerType }) => {
                      if (button !== 0) return;
                      currentTarget.setPointerCapture(pointerId);
                      byMouse.current = pointerType === "mouse";
                      drag.current = {
                        from: at,
                        grabbed: [clientX, clientY],
                        cellSize: currentTarget.offsetWidth,
                        phase: "pressed",
                      };
                    }}
                    onClick={({ detail, currentTarget }) => {
                      const byPointer = detail > 0;
                      // Otherwise the next shortcut key would bring up the keyboard's cursor.
                      if (byPointer) currentTarget.blur();
                      if (!byPointer || !drag.current) hand.press(at, byPointer && byMouse.current);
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
