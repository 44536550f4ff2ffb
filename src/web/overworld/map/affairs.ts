import swords from "virtual:icon/crossed-swords";
import dove from "virtual:icon/peace-dove";
import hands from "virtual:icon/shaking-hands";
import type { Point } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { linesOf } from "../../../overworld/blight/lines.ts";
import { bordersOf } from "../../../overworld/diplomacy/clashes.ts";
import { isSetUpon } from "../../../overworld/diplomacy/feuds.ts";
import { hasTruce, isAlly } from "../../../overworld/diplomacy/relations.ts";
import type { World } from "../../../overworld/world.ts";
import { drawIcon, drawText } from "../../art/lettering.ts";
import { glowing, linear, type Pen } from "../../art/pen.ts";
import { circle, shape } from "../../art/shapes.ts";
import type { Lens } from "./camera.ts";
import { drawZone } from "./ground-marks.ts";
import type { Affairs, Pact } from "./scene.ts";

const { ink } = PALETTE;
const EMBER = "#FFB45E";
const TRUCE_COLOUR = "#E6F7FF";
const PACT_LOOKS: Record<Pact, { icon: string; fill: string }> = {
  truce: { icon: dove, fill: "#2A6AA8" },
  alliance: { icon: hands, fill: "#237A45" },
  feud: { icon: swords, fill: "#A8480F" },
};

function pactOf(world: World, faction: number): Pact | undefined {
  if (isAlly(world, faction)) return "alliance";
  if (hasTruce(world, faction)) return "truce";
  return isSetUpon(world, faction) ? "feud" : undefined;
}

export function affairsOf(world: World): Affairs {
  const peaceful = world.factions.find(({ id, alive }) => alive && hasTruce(world, id));
  return {
    ruins: world.ruins.map(({ at }) => at),
    quests: world.quests.map(({ at }) => at),
    borders: bordersOf(world).map(({ tiles }) => tiles),
    shelters: peaceful ? linesOf(world, peaceful.id) : [],
    pacts: world.nodes.flatMap(({ owner, position }) => {
      const pact = pactOf(world, owner);
      return pact ? { at: position, pact } : [];
    }),
  };
}

/** The zones that a truce shelters, and sparks along each border that is fought over. In CSS pixels. */
export function drawDisputes(pen: Pen, lens: Lens, { shelters, borders }: Affairs): void {
  for (const zone of shelters) drawZone(pen, lens, { ...zone, colour: TRUCE_COLOUR }, false);
  const arm = Math.max(3, lens.zoom * 0.2);
  const sparks = new Path2D();
  for (const tile of borders.flat().filter((own) => lens.sees(own, lens.zoom))) {
    const [x, y] = lens.show(tile);
    for (const lean of [-arm, arm]) {
      sparks.moveTo(x - lean, y - arm);
      sparks.lineTo(x + lean, y + arm);
    }
  }
  shape(pen, sparks, { stroke: ink, width: arm * 0.5 + 2 });
  shape(pen, sparks, { stroke: EMBER, width: arm * 0.5 });
}

/** Around the origin. */
export function drawPact(pen: Pen, pact: Pact): void {
  const { icon, fill } = PACT_LOOKS[pact];
  circle(pen, [0, 0], 12, { fill: ink });
  circle(pen, [0, 0], 10, { fill, stroke: PALETTE.text, width: 1.2 });
  drawIcon(pen, icon, [0, 0], 15, { light: "#FFFFFF", edge: 0 });
}

/** A golden pin, whose point is the origin. */
export function drawQuestPin(pen: Pen): void {
  const pin = "M0 0L-9 -13A11 11 0 1 1 9 -13z";
  const head: Point = [0, -19];
  glowing(pen, PALETTE.player, 10, 0, () => shape(pen, pin, { stroke: ink, width: 5 }));
  shape(pen, pin, { fill: linear(pen, [0, -30], [0, 0], "#FFF0BC", "#E9A93A") });
  drawText(pen, "!", head, 18, { colour: ink });
}
