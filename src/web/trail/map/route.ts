import type { Point, Size } from "../../../core/grid.ts";

/** The road up the map, in CSS pixels. Level 1 is at the bottom. */
export interface Route extends Size {
  /** Close together, from the bottom edge to the end of the road. */
  readonly road: readonly Point[];
  readonly stops: readonly Point[];
  /** The height on the map at which the road leaves each land for the next. */
  readonly borders: readonly number[];
}

const LEVELS_A_LAND = 10;

const STOP_SPACING = 132;
const RIVER_ROOM = 170;
const LEAD_IN = 250;
/** High enough to stand clear of the card at the foot of a phone. */
const FIRST_STOP = 260;
const HEADROOM = 250;
const RISE_A_BEND = 250;
const WIDEST_SWING = 320;

/** `clear` is the width kept free for the road. A short trail is given sky to fill the screen. */
export function routeFor(levels: number, screen: Size, clear: number): Route {
  const swing = Math.min(WIDEST_SWING, clear / 2 - 56);
  const across = (rise: number) => {
    const bends = (rise - LEAD_IN) / RISE_A_BEND;
    const wander = 0.86 + 0.14 * Math.cos(bends * 1.3);
    return screen.width / 2 + Math.sin(bends * Math.PI - 0.6) * swing * wander;
  };
  const [road, stops, borders]: [Point[], Point[], number[]] = [[], [], []];
  let [rise, toNextStop] = [0, 0];
  for (; stops.length < levels; rise += 2) {
    road.push([across(rise), rise]);
    toNextStop -= Math.hypot(across(rise + 2) - across(rise), 2);
    // A river needs level ground between two stops, however the road slants.
    const river = borders.at(-1) ?? -RIVER_ROOM;
    if (toNextStop > 0 || rise < Math.max(FIRST_STOP, river + RIVER_ROOM / 2)) continue;
    stops.push([across(rise), rise]);
    toNextStop = STOP_SPACING;
    if (stops.length % LEVELS_A_LAND === 0 && stops.length < levels) borders.push(rise + RIVER_ROOM / 2);
  }
  const height = Math.max(rise + HEADROOM, screen.height);
  const fromTop = ([x, up]: Point): Point => [x, height - up];
  return {
    width: screen.width,
    height,
    road: road.map(fromTop),
    stops: stops.map(fromTop),
    borders: borders.map((up) => height - up),
  };
}
