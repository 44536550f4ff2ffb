import { clamp } from "../../core/numbers.ts";

export const BUBBLE_WIDTH = 290;

/** Room for the longest lesson. */
const BUBBLE_HEIGHT = 190;
const GAP = 14;

/** Where the control with this landmark is, if it can be seen. */
export function findLandmark(landmark: string): DOMRect | undefined {
  return [...document.querySelectorAll(`[data-landmark="${landmark}"]`)]
    .map((element) => element.getBoundingClientRect())
    .find(({ width, top, bottom }) => width > 0 && bottom > 0 && top < innerHeight);
}

/** Above a control at the foot of the page, beside one at its side, and otherwise wherever there is more room. */
export function bubbleBy({ left, right, top, bottom }: DOMRect): Record<string, string> {
  const px = (value: number) => `${Math.round(value)}px`;
  const beside = top > BUBBLE_HEIGHT / 3 && top + BUBBLE_HEIGHT < innerHeight;
  const sideways = left > innerWidth / 2 ? left - GAP - BUBBLE_WIDTH : right + GAP;
  if (beside && sideways > 0 && sideways + BUBBLE_WIDTH < innerWidth)
    return { left: px(sideways), top: px(top) };
  const centred = px(clamp((left + right - BUBBLE_WIDTH) / 2, 8, innerWidth - BUBBLE_WIDTH - 8));
  return top > innerHeight - bottom
    ? { left: centred, bottom: px(innerHeight - top + GAP) }
    : { left: centred, top: px(bottom + GAP) };
}
