import type { Fighter } from "../../../battle/fighter.ts";
import type { BattleInput } from "../orders/battle-input.ts";

/** Handlers for a panel's button, by which hover, focus or a tap points its fighter out on the board. */
export function inspecting(input: BattleInput, { tile }: Fighter) {
  const inspect = () => {
    input.inspected.value = tile.point;
  };
  const stop = () => {
    input.inspected.value = undefined;
  };
  return {
    onFocus: inspect,
    onBlur: stop,
    onPointerEnter: inspect,
    onPointerLeave: (event: PointerEvent) => event.pointerType !== "touch" && stop(),
    // Space should go on ending the round after a click here.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
  };
}
