import "./board-view.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useCanvas, useDensity } from "../../kit/board/use-canvas.ts";
import { useSize } from "../../kit/use-size.ts";
import { drawFrame } from "../art/frame.ts";
import type { Look } from "../art/look.ts";
import type { Marks } from "./marks.ts";
import { fitBoard, fitPen, painterOf } from "./painter.ts";
import type { Scene } from "./scene.ts";

interface BoardViewProps {
  scene: Scene;
  look: Look;
  marks: Marks;
  /** Laid exactly over the cells. */
  children?: ComponentChildren;
}

/** A scene, as large as fits the room that it is given. The frame has a canvas of its own, drawn once. */
export function BoardView({ scene, look, marks, children }: BoardViewProps) {
  const well = useRef<HTMLDivElement>(null);
  const floor = useRef<HTMLCanvasElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [room, density] = [useSize(well), useDensity()];
  const fit = fitBoard(scene.setup.level, room, density);
  const inCss = (pixels: number) => `${pixels / density}px`;
  const centred = (side: "width" | "height") => inCss(Math.floor((room[side] * density - fit[side]) / 2));

  const sized = { pixels: room.width === 0 ? room : fit, inputs: [scene, look] };
  useCanvas(floor, { ...sized, prepare: ({ pen }) => drawFrame(fitPen(pen, fit), scene.setup, look.theme) });
  useCanvas(canvas, {
    ...sized,
    prepare: ({ pen }) => painterOf(pen, fit, scene, look),
    paint: ({ time }, paint) => paint(marks, time),
    idles: () =>
      Boolean(marks.hint ?? marks.selected) || [...scene.pieces].some(({ cell }) => cell.kind === "spreader"),
  });

  return (
    <div ref={well} class="puzzle-well">
      <div
        class="puzzle-board"
        style={{
          left: centred("width"),
          top: centred("height"),
          width: inCss(fit.width),
          height: inCss(fit.height),
          padding: inCss(fit.margin),
        }}
      >
        <canvas ref={floor} />
        <canvas ref={canvas} />
        {children}
      </div>
    </div>
  );
}
