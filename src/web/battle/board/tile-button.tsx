import type { ComponentChildren, CSSProperties } from "preact";
import { useRef } from "preact/hooks";
import { type Point, samePoint } from "../../../core/grid.ts";
import type { Command } from "../orders/command.ts";

interface TileButtonProps {
  command: Command;
  at: Point;
  label: string;
  class: string;
  tabbable: boolean;
  style: CSSProperties;
  children?: ComponentChildren;
}

/** Hover and focus show what a press would do. A finger has neither, so its first tap shows and its second does. */
export function TileButton({ command, at, label, tabbable, style, children, ...rest }: TileButtonProps) {
  const touched = useRef(false);
  const isPointed = () => command.pointed.value !== undefined && samePoint(command.pointed.value, at);
  const point = () => {
    command.studied.value = undefined;
    if (!isPointed()) command.pointed.value = at;
  };
  const unpoint = () => {
    if (isPointed()) command.pointed.value = undefined;
  };
  return (
    <button
      type="button"
      class={rest.class}
      style={style}
      aria-label={label}
      tabIndex={tabbable ? 0 : -1}
      data-tile={`${at}`}
      onFocus={point}
      onBlur={unpoint}
      onPointerMove={(event) => event.pointerType !== "touch" && point()}
      onPointerLeave={(event) => event.pointerType !== "touch" && unpoint()}
      onPointerDown={(event) => {
        touched.current = event.pointerType === "touch";
      }}
      // Only the keyboard moves the focus here.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        const byTouch = touched.current;
        touched.current = false;
        if (!byTouch) return command.press(at);
        const again = isPointed();
        if (again || command.selects(at)) {
          command.pointed.value = undefined;
          command.studied.value = undefined;
          command.press(at);
        } else point();
      }}
    >
      {children}
    </button>
  );
}
