import type { Point } from "../../../core/grid.ts";

/** A press that strays farther than this is a drag. */
const TAP_SLOP = 7;
const WHEEL_PIXELS_TO_DOUBLE = 450;
const WHEEL_LINE = 30;

/** Points are in CSS pixels from the element's top left corner. */
export interface Gestures {
  tap(at: Point, touch: boolean): void;
  /** A right click. */
  command(at: Point): void;
  hover(at: Point | undefined): void;
  drag(by: Point): void;
  zoom(factor: number, at: Point): void;
}

function middleAndSpan(points: readonly Point[]): { middle: Point; span: number } {
  const [first = [0, 0], second = first] = points;
  return {
    middle: [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2],
    span: Math.hypot(first[0] - second[0], first[1] - second[1]),
  };
}

/** Reads mouse, pen and fingers as taps, drags and zooms, until the returned function is called. */
export function watchGestures(element: HTMLElement, gestures: () => Gestures): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const pressed = new Map<number, Point>();
  /** Where the press began, for as long as it may still be a tap. */
  let tapFrom: Point | undefined;
  let tapped: { at: Point; touch: boolean } | undefined;
  const pointOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];

  const onDown = (event: PointerEvent) => {
    tapped = undefined;
    if (event.button === 2) return gestures().command(pointOf(event));
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    tapFrom = pressed.size === 1 && event.button === 0 ? pointOf(event) : undefined;
  };
  const onMove = (event: PointerEvent) => {
    const at = pointOf(event);
    if (!pressed.has(event.pointerId)) return gestures().hover(at);
    if (tapFrom && middleAndSpan([tapFrom, at]).span < TAP_SLOP) return;
    tapFrom = undefined;
    const before = middleAndSpan([...pressed.values()]);
    pressed.set(event.pointerId, at);
    const after = middleAndSpan([...pressed.values()]);
    gestures().drag([after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]]);
    if (before.span > 0 && after.span > 0) gestures().zoom(after.span / before.span, after.middle);
  };
  const onUp = (event: PointerEvent) => {
    if (pressed.delete(event.pointerId) && tapFrom)
      tapped = { at: tapFrom, touch: event.pointerType === "touch" };
    tapFrom = undefined;
  };
  // A tap waits for its click, which the page drops if it ends a double click begun elsewhere. Fingers tap twice to confirm.
  const onClick = ({ detail }: MouseEvent) => {
    if (tapped && (tapped.touch || detail < 2)) gestures().tap(tapped.at, tapped.touch);
    tapped = undefined;
  };
  const onLeave = (event: PointerEvent) => event.pointerType !== "touch" && gestures().hover(undefined);
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_LINE;
    // A trackpad's pinch arrives as a wheel with the control key, in much smaller steps.
    gestures().zoom(2 ** ((-pixels * (event.ctrlKey ? 4 : 1)) / WHEEL_PIXELS_TO_DOUBLE), pointOf(event));
  };

  element.addEventListener("pointerdown", onDown, options);
  element.addEventListener("pointermove", onMove, options);
  element.addEventListener("pointerup", onUp, options);
  element.addEventListener("pointercancel", onUp, options);
  element.addEventListener("pointerleave", onLeave, options);
  element.addEventListener("click", onClick, options);
  element.addEventListener("wheel", onWheel, options);
  element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => listening.abort();
}
