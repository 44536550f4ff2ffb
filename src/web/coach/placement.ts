import type { Size } from "../../core/grid.ts";
import { clamp, sumBy } from "../../core/numbers.ts";
import { bestBy } from "../../core/order.ts";

const GAP = 12;
const MARGIN = 2;

/** What it costs to hide a square pixel of each kind of thing, and to stand a pixel away from the control. */
const COST = { target: 1000, needed: 40, staple: 30, button: 8, counter: 6, panel: 3, distance: 130 };

/** Words that lie over a board, which every lesson must leave in sight. */
const BEING_READ = '.unfolded > .battle-terms, .battle-callout[data-holds="preview"]';

/** The controls that a player who is stuck in a fight looks for. */
const STAPLES = '[data-landmark="spells"], [data-landmark="end-round"], [data-landmark="hint"]';

/** What tells how long a fight has left. */
const COUNTERS = ".battle .top-bar-title, .puzzle-moves";

function boxesOf(selector: string): DOMRect[] {
  return [...document.querySelectorAll(selector)]
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, top, bottom }) => width > 0 && bottom > 0 && top < innerHeight);
}

/** Where the control with this landmark is, if it can be seen: a panel may have scrolled it out of sight. */
export function findLandmark(landmark: string): DOMRect | undefined {
  const selector = `[data-landmark="${landmark}"]`;
  return boxesOf(selector).find(({ x, y, width, height }) =>
    document.elementsFromPoint(x + width / 2, y + height / 2).some((element) => element.closest(selector)),
  );
}

/** How far two boxes overlap across and down. A gap between them is negative. */
function overlapOf(first: DOMRect, second: DOMRect): [number, number] {
  return [
    Math.min(first.right, second.right) - Math.max(first.left, second.left),
    Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top),
  ];
}

function areaHidden(bubble: DOMRect, boxes: readonly DOMRect[]): number {
  return sumBy(boxes, (box) => {
    const [across, down] = overlapOf(bubble, box);
    return Math.max(0, across) * Math.max(0, down);
  });
}

/** Along one axis: in line with each span, just outside it, and at the edges of the page. */
function offsets(spans: readonly (readonly [number, number])[], length: number, room: number): number[] {
  const wanted = spans.flatMap(([from, to]) => [(from + to - length) / 2, from - GAP - length, to + GAP]);
  return [...wanted, 0, room].map((offset) => Math.round(clamp(offset, MARGIN, room - length - MARGIN)));
}

/** The spot near `target` that hides least, above all of the landmarks that the lesson needs. */
export function placeBubble({ width, height }: Size, target: DOMRect, needs: readonly string[]): DOMRect {
  const needed = [...needs.flatMap((landmark) => findLandmark(landmark) ?? []), ...boxesOf(BEING_READ)];
  const [buttons, panels] = [boxesOf(".screen button"), boxesOf(".screen :is(.panel, .top-bar)")];
  const [counters, staples] = [boxesOf(COUNTERS), boxesOf(STAPLES)];
  const anchors = [target, ...needed, ...counters, ...panels];
  const lefts = offsets(
    anchors.map(({ left, right }) => [left, right]),
    width,
    innerWidth,
  );
  const tops = offsets(
    anchors.map(({ top, bottom }) => [top, bottom]),
    height,
    innerHeight,
  );
  const spots = [...new Set(lefts)].flatMap((left) =>
    [...new Set(tops)].map((top) => new DOMRect(left, top, width, height)),
  );
  const costOf = (spot: DOMRect) =>
    COST.target * areaHidden(spot, [target]) +
    COST.needed * areaHidden(spot, needed) +
    COST.staple * areaHidden(spot, staples) +
    COST.button * areaHidden(spot, buttons) +
    COST.counter * areaHidden(spot, counters) +
    COST.panel * areaHidden(spot, panels) +
    COST.distance * Math.hypot(...overlapOf(spot, target).map((overlap) => Math.min(0, overlap)));
  return bestBy(spots, (spot) => -costOf(spot)) ?? target;
}
