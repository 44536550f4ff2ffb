import { useSignalEffect } from "@preact/signals";
import { useLiveSignal } from "@preact/signals/utils";
import { useMemo, useRef } from "preact/hooks";
import type { Point, Size } from "../../../core/grid.ts";
import { PALETTE } from "../../../core/palette.ts";
import { type Pen, paintedCanvas, penFor, placed } from "../../art/pen.ts";
import { circle, polygon, rounded, shape } from "../../art/shapes.ts";
import type { Desk } from "../controls/desk.ts";
import { panned } from "../map/camera.ts";
import type { MapPainter } from "../map/map-painter.ts";
import type { Scene } from "../map/scene.ts";
import { OPEN_SEA } from "../terrain/ground.ts";

const SIZE: Size = { width: 262, height: 170 };

interface Fit {
  readonly scale: number;
  readonly corner: Point;
}

function fitOf(map: Size): Fit {
  const scale = Math.min(SIZE.width / map.width, SIZE.height / map.height);
  return { scale, corner: [(SIZE.width - map.width * scale) / 2, (SIZE.height - map.height * scale) / 2] };
}

function drawChart(pen: Pen, painter: MapPainter, scene: Scene): void {
  const { scale, corner } = fitOf(painter.map);
  const show = ([x, y]: Point): Point => [corner[0] + (x + 0.5) * scale, corner[1] + (y + 0.5) * scale];
  const dot = (fill: string) => ({ fill, stroke: PALETTE.ink, width: 1.5 });
  rounded(pen, [0, 0, SIZE.width, SIZE.height], 0, { fill: OPEN_SEA });
  placed(pen, corner, scale, () => {
    pen.drawImage(painter.terrain.overview, ...painter.terrain.overviewRegion);
    for (const { tiles, colour } of scene.territories)
      shape(pen, painter.outline(tiles), { fill: `${colour}66`, stroke: colour, width: 1 / scale });
  });
  for (const node of scene.nodes) {
    const [x, y] = show(node.at);
    if (node.kind === "threat") circle(pen, [x, y], 2.5 + node.menace * 3, dot(node.colour));
    else rounded(pen, [x - 3, y - 3, 6, 6], 1, dot(node.colour));
  }
  for (const { at, colour } of scene.commanders) {
    const [x, y] = show(at);
    polygon(
      pen,
      [
        [x - 5, y - 7],
        [x + 5, y - 7],
        [x, y + 3],
      ],
      dot(colour),
    );
  }
}

/** For the pointer only: the keyboard pans the map itself. */
export function Minimap({
  desk: { view },
  painter,
  scene,
}: {
  desk: Desk;
  painter: MapPainter;
  scene: Scene;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const density = devicePixelRatio;
  const { scale, corner } = fitOf(painter.map);
  const chart = useLiveSignal(
    useMemo(
      () =>
        paintedCanvas(SIZE.width * density, SIZE.height * density, (pen) => {
          pen.scale(density, density);
          drawChart(pen, painter, scene);
        }),
      [scene, density],
    ),
  );
  useSignalEffect(() => {
    const { centre, zoom } = view.camera.value;
    const [width, height] = [(view.size.value.width / zoom) * scale, (view.size.value.height / zoom) * scale];
    if (!canvas.current) return;
    const pen = penFor(canvas.current);
    pen.drawImage(chart.value, 0, 0);
    placed(pen, [0, 0], density, () => {
      const [left, top] = [
        corner[0] + centre[0] * scale - width / 2,
        corner[1] + centre[1] * scale - height / 2,
      ];
      rounded(pen, [left, top, width, height], 3, { stroke: "#FFFFFFCC", width: 1.5 });
    });
  });
  const steer = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (event.buttons !== 1) return;
    const shrink = SIZE.width / event.currentTarget.clientWidth;
    const centre: Point = [
      (event.offsetX * shrink - corner[0]) / scale,
      (event.offsetY * shrink - corner[1]) / scale,
    ];
    view.camera.value = panned({ ...view.camera.value, centre }, [0, 0], painter.map);
  };
  return (
    <canvas
      ref={canvas}
      class="map-minimap"
      width={Math.ceil(SIZE.width * density)}
      height={Math.ceil(SIZE.height * density)}
      onPointerDown={steer}
      onPointerMove={steer}
    />
  );
}
