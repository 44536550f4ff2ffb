import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { type Point, samePoint } from "../../../core/grid.ts";
import type { BattleInput } from "../orders/battle-input.ts";

type TileButtonProps = ComponentProps<"button"> & { input: BattleInput; at: Point };

/** Hover and focus show what a press would do. A finger has neither, so its first tap shows and its second does. */
export function TileButton({ input, at, ...button }: TileButtonProps) {
  const touched = useRef(false);
  const isPointed = () => input.pointed.value !== undefined && samePoint(input.pointed.value, at);
  const point = () => {
    input.inspected.value = undefined;
    if (!isPointed()) input.pointed.value = at;
  };
  const unpoint = () => {
    if (isPointed()) input.pointed.value = undefined;
  };
  return (
    <button
      {...button}
      type="button"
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
      // A quick second tap confirms, where the second half of a mouse's double click must not.
      data-repeats
      onClick={(event) => {
        const byTouch = touched.current;
        touched.current = false;
        if (!byTouch) return event.detail > 1 ? undefined : input.press(at);
        if (!input.isPreviewing(at) && !input.selects(at)) {
          input.controller.hurry();
          return point();
        }
        input.pointed.value = undefined;
        input.inspected.value = undefined;
        return input.press(at);
      }}
    />
  );
}
