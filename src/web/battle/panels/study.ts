import type { Fighter } from "../../../battle/fighter.ts";
import type { Command } from "../orders/command.ts";

/** Handlers for a panel's button, by which hover, focus or a tap points its fighter out on the board. */
export function studying(command: Command, { tile }: Fighter) {
  const study = () => {
    command.studied.value = tile.point;
  };
  const stop = () => {
    command.studied.value = undefined;
  };
  return {
    onFocus: study,
    onBlur: stop,
    onPointerEnter: study,
    onPointerLeave: (event: PointerEvent) => event.pointerType !== "touch" && stop(),
    // Space should go on ending the round after a click here.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
  };
}
