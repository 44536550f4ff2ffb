import crown from "virtual:icon/crown";
import vine from "virtual:icon/thorny-vine";
import type { Point } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { PALETTE } from "../../../core/palette.ts";
import { lit } from "../../art/colour.ts";
import { drawIcon, drawText } from "../../art/lettering.ts";
import { glowing, linear, type Pen, placed, radial, TURN } from "../../art/pen.ts";
import { circle, rounded, shape } from "../../art/shapes.ts";
import { drawSpreader } from "../../art/spreader.ts";
import { drawCommanderHead } from "../../figures/commander-figure.ts";
import { outlineOf } from "../../figures/icons.ts";
import { TILE } from "../terrain/landscape.ts";
import type { CommanderToken, NodeToken, PlaceToken, ThreatToken } from "./scene.ts";

// Each is drawn around the origin, within a square `TOKEN_EXTENT` wide.

export const TOKEN_EXTENT = 104;

const MIDDLE: Point = [0, 0];
const { ink } = PALETTE;
const SHIELD = "M-17 -19Q0 -25 17 -19V2Q17 15 0 23Q-17 15 -17 2z";

/** Tokens shrink and grow less than the land, so that they can always be read. */
export function tokenScale(zoom: number): number {
  return clamp(Math.round((0.25 + (0.75 * zoom) / TILE) * 10) / 10, 0.4, 1.3);
}

/** From its middle to its edge. */
export function tokenRadius(token: NodeToken | CommanderToken): number {
  if (token.kind === "commander") return 21;
  return token.kind === "place" ? token.width / 2 + 2 : 14.5 + token.menace * 15;
}

function drawNumeral(pen: Pen, value: number, at: Point, colour: string): void {
  circle(pen, at, 9, { fill: lit(colour, 0.15), stroke: ink });
  drawText(pen, String(value), at, 13, { colour: ink });
}

/** A small shield: the mark of a garrison. */
function drawGuard(pen: Pen, at: Point, colour: string, squads?: number): void {
  placed(pen, at, 0.44, () => shape(pen, SHIELD, { fill: colour, stroke: ink, width: 5 }));
  if (squads) drawText(pen, String(squads), [at[0], at[1] - 1], 12, { colour: ink });
}

// A threat is three layers, so that the map can keep two of them while the ring between grows every turn.

export function drawThreatBody(pen: Pen, threat: ThreatToken): void {
  const { colour, icon } = threat;
  const radius = tokenRadius(threat) - 5.5;
  glowing(pen, "#000A", 9, 5, () => circle(pen, MIDDLE, radius + 6, { fill: ink }));
  circle(pen, MIDDLE, radius + 2.5, { stroke: lit(colour, -0.68), width: 4 });
  const [glint, shade] = icon ? [lit(colour, -0.15), lit(colour, -0.75)] : [lit(colour, -0.88), ink];
  const fill = radial(pen, [-radius * 0.3, -radius * 0.5], 0, radius * 1.6, glint, shade);
  circle(pen, MIDDLE, radius - 1.5, { fill });
  if (icon)
    drawIcon(pen, outlineOf(icon), MIDDLE, radius * 1.55, {
      light: "#FFFFFF",
      dark: lit(colour, 0.6),
      edge: 1.2,
    });
  else placed(pen, MIDDLE, radius / 42, () => drawSpreader(pen, "awake", colour));
}

export function drawGrowthRing(pen: Pen, threat: ThreatToken): void {
  if (threat.progress === 0) return;
  const ring = new Path2D();
  ring.arc(0, 0, tokenRadius(threat) - 3, -TURN / 4, TURN * (threat.progress - 0.25));
  shape(pen, ring, { stroke: lit(threat.colour, threat.icon ? 0.3 : 0.6), width: 4 });
}

export function drawThreatBadges(pen: Pen, threat: ThreatToken): void {
  const radius = tokenRadius(threat) - 5.5;
  if (threat.age !== undefined) {
    pen.setLineDash([3, 5]);
    circle(pen, MIDDLE, radius + 7, { stroke: PALETTE.text, width: 1.6 });
    pen.setLineDash([]);
  }
  if (threat.seat) drawIcon(pen, crown, [0, -radius - 9], 22, { light: "#FFE9A8", dark: "#E9A93A" });
  if (threat.garrisoned) drawGuard(pen, [-radius * 0.8 - 3, radius * 0.8 + 3], PALETTE.text);
  drawNumeral(pen, threat.intensity, [radius * 0.8 + 3, radius * 0.8 + 3], threat.colour);
}

/** A cut-off place lies in shadow, bound by two thorny stems. */
function drawBonds(pen: Pen, half: number): void {
  rounded(pen, [-half, -half, 2 * half, 2 * half], 4, { fill: `${ink}90` });
  const reach = half + 4;
  const stems = `M${-reach} ${-half / 4}Q0 ${half / 4} ${reach} ${reach - 6}M${-reach} ${reach - 6}Q0 ${half / 4} ${reach} ${-half / 4}`;
  shape(pen, stems, { stroke: ink, width: 5.5 });
  shape(pen, stems, { stroke: PALETTE.foe, width: 2.4 });
  circle(pen, [-half, -half], 9.5, { fill: "#8E1F1B", stroke: ink });
  drawIcon(pen, vine, [-half, -half], 14, { light: "#FFFFFF", edge: 0 });
}

export function drawPlace(pen: Pen, { width, colour, icon, holder, strength, cutOff }: PlaceToken): void {
  const half = width / 2;
  glowing(pen, "#000A", 7, 4, () =>
    rounded(pen, [-half - 2, -half - 2, width + 4, width + 6], 7, { fill: ink }),
  );
  const face = holder === "foe" ? lit(colour, -0.5) : "#3D4C70";
  const fill = linear(pen, [0, -half], [0, half], face, "#1A2440");
  // A neutral place has a thin border, so that it differs from the player's by more than colour.
  const border = holder === "neutral" ? 1.5 : 3;
  rounded(pen, [1 - half, 1 - half, width - 2, width - 2], 4, { fill, stroke: colour, width: border });
  drawIcon(pen, outlineOf(icon), MIDDLE, width * 0.76, { light: "#FFFFFF", dark: "#F0DDB0", edge: 0 });
  if (cutOff) drawBonds(pen, half);
  if (holder === "foe") drawNumeral(pen, strength, [half, half], colour);
  else if (strength > 0) drawGuard(pen, [half, half - 2], colour, strength);
}

export function drawCommander(pen: Pen, { colour, head }: CommanderToken, selected: boolean): void {
  const plate = () =>
    shape(pen, SHIELD, { fill: ink, stroke: selected ? "#FFFFFF" : ink, width: selected ? 12 : 8 });
  if (selected) glowing(pen, "#BFF6FF", 16, 0, plate);
  else glowing(pen, "#000A", 7, 4, plate);
  shape(pen, SHIELD, { stroke: ink, width: 7.5 });
  const fill = linear(pen, [0, -20], [0, 20], lit(colour, -0.4), lit(colour, -0.8));
  shape(pen, SHIELD, { fill, stroke: colour, width: 3.5 });
  placed(pen, [0, 0], 0.7, () => drawCommanderHead(pen, { head, colour }));
}
