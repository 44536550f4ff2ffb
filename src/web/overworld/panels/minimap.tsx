import { useRef } from "preact/hooks";
import type { Point, Size } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { type Pen, paintedCanvas, placed } from "../../art/pen.ts";
import { circle, polygon, rounded, shape } from "../../art/shapes.ts";
import { useCanvas } from "../../kit/board/use-canvas.ts";
import { useAfterCreep } from "../blight/use-after-creep.ts";
import { useMapContext } from "../controls/context.ts";
import { drawQuestPin } from "../map/affairs.ts";
import { panned } from "../map/camera.ts";
import { diamond } from "../map/ground-marks.ts";
import { outlineAround } from "../map/regions.ts";
import type { Scene } from "../map/scene.ts";
import { drawRuin } from "../scenes/ruin-token.ts";
import { OPEN_SEA } from "../terrain/ground.ts";
import type { TerrainChunks } from "../terrain/terrain-chunks.ts";

const SIZE: Size = { width: 262, height: 170 };

/** A tile's width, and the map's top left corner, within `SIZE`. */
function fitOf(map: Size): { scale: number; corner: Point } {
  const scale = Math.min(SIZE.width / map.width, SIZE.height / map.height);
  return { scale, corner: [(SIZE.width - map.width * scale) / 2, (SIZE.height - map.height * scale) / 2] };
}

function drawLand(pen: Pen, { map, overview }: TerrainChunks): void {
  const { scale, corner } = fitOf(map);
  rounded(pen, [0, 0, SIZE.width, SIZE.height], 0, { fill: OPEN_SEA });
  placed(pen, corner, scale, () => overview.draw(pen, overview.region));
}

function drawMarks(pen: Pen, map: Size, scene: Scene): void {
  const { scale, corner } = fitOf(map);
  const show = ([x, y]: Point): Point => [corner[0] + (x + 0.5) * scale, corner[1] + (y + 0.5) * scale];
  const dot = (fill: string) => ({ fill, stroke: PALETTE.ink, width: 1.5 });
  placed(pen, corner, scale, () => {
    for (const { tiles, colour, quiet } of scene.territories)
      if (!quiet) shape(pen, outlineAround(tiles), { fill: `${colour}66`, stroke: colour, width: 1 / scale });
  });
  for (const { at, radius } of scene.lines)
    polygon(pen, diamond(show(at), (radius + 0.5) * scale), { stroke: PALETTE.gold, width: 1.2 });
  for (const node of scene.nodes) {
    const [x, y] = show(node.at);
    if (node.kind === "threat")
      circle(
        pen,
        [x, y],
        2.5 + node.menace * 3,
        node.age === undefined ? dot(node.colour) : { ...dot(PALETTE.ink), stroke: node.colour },
      );
    else rounded(pen, [x - 3, y - 3, 6, 6], 1, dot(node.colour));
  }
  for (const at of scene.affairs.ruins) placed(pen, show(at), 0.26, () => drawRuin(pen));
  for (const at of scene.affairs.quests) placed(pen, show(at), 0.42, () => drawQuestPin(pen));
  for (const { at, colour } of scene.commanders)
    placed(pen, show(at), 1, () => shape(pen, "M-5 -7H5L0 3z", dot(colour)));
}

/** The part of the map that is in view. It is an element, so that panning draws nothing again. */
function ViewFrame() {
  const { view, world } = useMapContext();
  const { scale, corner } = fitOf(world.map);
  const { centre, zoom } = view.camera.value;
  const [width, height] = [(view.size.value.width / zoom) * scale, (view.size.value.height / zoom) * scale];
  const [x, y] = [corner[0] + centre[0] * scale - width / 2, corner[1] + centre[1] * scale - height / 2];
  return (
    <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} aria-hidden="true">
      <rect {...{ x, y, width, height }} rx="3" />
    </svg>
  );
}

/** For the pointer only: the keyboard pans the map itself. */
export function Minimap({ terrain, scene }: { terrain: TerrainChunks; scene: Scene }) {
  const { view } = useMapContext();
  const canvas = useRef<HTMLCanvasElement>(null);
  const marked = useAfterCreep(scene);
  useCanvas(canvas, {
    inputs: [terrain, marked],
    prepare: ({ width, height }) =>
      paintedCanvas(width, height, (pen) =>
        placed(pen, [0, 0], width / SIZE.width, () => drawMarks(pen, terrain.map, marked)),
      ),
    // The land is drawn again for every frame in which its blight or fog moves.
    paint({ pen, width }, marks) {
      placed(pen, [0, 0], width / SIZE.width, () => drawLand(pen, terrain));
      pen.drawImage(marks, 0, 0);
    },
  });
  const steer = ({ buttons, offsetX, offsetY, currentTarget }: PointerEvent & { currentTarget: Element }) => {
    if (buttons !== 1) return;
    const { scale, corner } = fitOf(terrain.map);
    const shrink = SIZE.width / currentTarget.clientWidth;
    const centre: Point = [(offsetX * shrink - corner[0]) / scale, (offsetY * shrink - corner[1]) / scale];
    view.camera.value = panned({ ...view.camera.value, centre }, [0, 0], terrain.map);
  };
  return (
    <div class="map-minimap" style={{ aspectRatio: SIZE.width / SIZE.height }}>
      <canvas ref={canvas} onPointerDown={steer} onPointerMove={steer} />
      <ViewFrame />
    </div>
  );
}
