import { useRef } from "preact/hooks";
import { useMapContext } from "../controls/context.ts";

/**
 * `value` as it was, until a step has been shown and its blight has crept. It is for the edges of the screen, where
 * nobody looks meanwhile: the frame that brings a new turn has the most to draw.
 */
export function useAfterCreep<Value>(value: Value): Value {
  const { view, controller } = useMapContext();
  const shown = useRef(value);
  if (!view.creeping.value && !controller.busy.peek()) shown.current = value;
  return shown.current;
}
