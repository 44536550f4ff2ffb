import swords from "virtual:icon/crossed-swords";
import crown from "virtual:icon/crown";
import spyglass from "virtual:icon/spyglass";
import type { Point } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { PALETTE } from "../../../core/palette.ts";
import { counted } from "../../../core/words.ts";
import { lit } from "../../art/colour.ts";
import { drawPill, drawText } from "../../art/lettering.ts";
import { linear, type Pen, TURN } from "../../art/pen.ts";
import { circle, polygon, roundedPath, shape } from "../../art/shapes.ts";
import type { Lens } from "./camera.ts";
import type { Host, RaidArrow, Route, Zone } from "./scene.ts";
import { tokenScale } from "./tokens.ts";

// All of these draw in CSS pixels.

const { ink } = PALETTE;
const RAID_EDGE = "#FFD2CB";
const RAID_PLATE = "#8E1F1B";

/** A line with an ink edge, readable over any ground. */
function inked(pen: Pen, path: Path2D, colour: string, width: number, dashes: number[] = []): void {
  pen.setLineDash(dashes);
  shape(pen, path, { stroke: `${ink}B0`, width: width + 2.5 });
  shape(pen, path, { stroke: colour, width });
  pen.setLineDash([]);
}

export function diamond([x, y]: Point, radius: number): Point[] {
  return [
    [x - radius, y],
    [x, y - radius],
    [x + radius, y],
    [x, y + radius],
  ];
}

export function drawZone(
  pen: Pen,
  lens: Lens,
  { at, radius, colour }: Omit<Zone, "id">,
  strong: boolean,
): void {
  if (!lens.sees(at, (radius + 1) * lens.zoom)) return;
  const path = new Path2D(`M${diamond(lens.show(at), (radius + 0.5) * lens.zoom).join("L")}z`);
  shape(pen, path, { fill: `${colour}${strong ? "1C" : "16"}` });
  inked(pen, path, colour, strong ? 2.5 : 1.5, [9, 7]);
}

export function drawRoute(pen: Pen, lens: Lens, { path, stops, colour }: Route): void {
  const points = path.map((tile) => lens.show(tile));
  inked(pen, new Path2D(`M${points.join("L")}`), colour ?? "#FFFFFF", colour ? 4.5 : 6, [0, 11.25]);
  for (const [turn, step] of stops.entries()) {
    const stop = points[step];
    if (!stop) continue;
    circle(pen, stop, 9, { stroke: ink, width: 6 });
    circle(pen, stop, 9, {
      fill: turn === 0 && !colour ? "#1668FF" : ink,
      stroke: colour ?? "#FFFFFF",
      width: 2.5,
    });
    if (stops.length > 1) drawText(pen, String(turn + 1), stop, 12);
  }
}

/** Over the tile where this turn's march would end. */
export function drawScoutingMark(pen: Pen, lens: Lens, { path, stops }: Route): void {
  const stop = path[stops[0] ?? 0];
  if (!stop) return;
  const [x, y] = lens.show(stop);
  drawPill(pen, "No undo", [x, y - 26], { size: 12, colour: PALETTE.gold, icon: spyglass });
}

export function drawCursor(pen: Pen, lens: Lens, tile: Point): void {
  const [x, y] = lens.show(tile);
  inked(
    pen,
    roundedPath([x - lens.zoom / 2, y - lens.zoom / 2, lens.zoom, lens.zoom], 5),
    PALETTE.preview,
    2.5,
  );
}

export function drawSelection(pen: Pen, centre: Point, radius: number): void {
  for (const quarter of [0, 1, 2, 3]) {
    const arc = new Path2D();
    arc.arc(...centre, radius, (quarter * TURN) / 4 + 0.4, (quarter * TURN) / 4 + 1.17);
    inked(pen, arc, "#FFFFFF", 3);
  }
}

const ARROW_STEPS = 20;
/** The arrow stops short of the place that it points at. */
const ARROW_GAP = 24;
const ARROW_HEAD = 26;
/** The warning stays this near the target, however far the raid comes. */
const WARNING_HALF_WIDTH = 96;
const WARNING_DISTANCE = 110;

/** A host stops this far short of the gates, and its warning hangs this far above it. */
const HOST_ROOM = 92;

/** Returns what draws its warning, which belongs over everything else. */
export function drawRaid(
  pen: Pen,
  lens: Lens,
  raid: RaidArrow,
  drawHost: (host: Host, at: Point) => void,
): () => void {
  const { host, turns } = raid;
  const girth = host ? 1.7 : 1;
  const [from, to] = [lens.show(raid.from), lens.show(raid.to)];
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.max(Math.hypot(across, down), 1);
  const bow = Math.sign(across || 1) * 0.22;
  const along = (part: number, aside = 0): Point => {
    const lift = 4 * part * (1 - part) * bow;
    const turn = 4 * (1 - 2 * part) * bow;
    const heading = Math.atan2(down - across * turn, across + down * turn);
    return [
      from[0] + across * part + down * lift - Math.sin(heading) * aside,
      from[1] + down * part - across * lift + Math.cos(heading) * aside,
    ];
  };
  const tip = Math.max(0.5, 1 - ARROW_GAP / (length * 1.3));
  const neck = Math.max(0.1, tip - (ARROW_HEAD * girth) / (length * 1.3));
  const flank = (side: number) => [
    ...Array.from({ length: ARROW_STEPS + 1 }, (_, step) =>
      along((neck * step) / ARROW_STEPS, side * girth * (1.5 + (5 * step) / ARROW_STEPS)),
    ),
    along(neck, side * girth * 16),
  ];
  const outline = [...flank(1), along(tip), ...flank(-1).reverse()];
  polygon(
    pen,
    outline.map(([x, y]) => [x, y + 7]),
    { fill: "#00000040" },
  );
  polygon(pen, outline, { stroke: ink, width: 5 });
  const [tail, head] = host ? [lit(host.colour, -0.8), lit(host.colour, -0.15)] : ["#C9291F", "#FF6B55"];
  const edge = host ? { stroke: PALETTE.gold, width: 2 } : { stroke: RAID_EDGE, width: 1.2 };
  polygon(pen, outline, { fill: linear(pen, from, to, tail, head), ...edge });
  const warn = (words: string, [x, y]: Point, style: Parameters<typeof drawPill>[3]) => {
    const { width } = lens.size;
    const inView = x > 0 && x < width;
    drawPill(pen, words, [inView ? clamp(x, WARNING_HALF_WIDTH, width - WARNING_HALF_WIDTH) : x, y], style);
  };
  if (host) {
    const room = HOST_ROOM * tokenScale(lens.zoom);
    const [x, y] = along(host.marched * Math.max(0, 1 - (room + ARROW_GAP) / length));
    drawHost(host, [x, y]);
    const words = turns > 0 ? `The last march: ${counted(turns, "turn")}` : "The last march is here";
    return () =>
      warn(words, [x, y - room * 0.7 - 14], {
        size: 15,
        colour: PALETTE.gold,
        border: PALETTE.gold,
        icon: crown,
      });
  }
  const middle = along(Math.max(neck / 2, neck - WARNING_DISTANCE / length));
  polygon(pen, diamond(middle, 16), { stroke: ink, width: 6 });
  polygon(pen, diamond(middle, 16), { fill: RAID_PLATE, stroke: RAID_EDGE, width: 1.5 });
  drawText(pen, String(turns), middle, 16, { colour: "#FFFFFF" });
  const words = turns > 0 ? `Raid arrives in ${counted(turns, "turn")}` : "The raid is here";
  return () =>
    raid.first &&
    warn(words, [middle[0], middle[1] + (to[1] < middle[1] ? 32 : -32)], {
      size: 14,
      fill: RAID_PLATE,
      border: "#FF9A8D",
      icon: swords,
    });
}
