import "./board-view.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { useSize } from "../../kit/use-size.ts";
import type { Look } from "../art/look.ts";
import type { Marks } from "./marks.ts";
import { fitBoard, Painter } from "./painter.ts";
import type { Scene } from "./scene.ts";

/** Breathing is slow, and needs fewer frames than falling does. */
const IDLE_FRAME_MS = 45;

interface BoardViewProps {
  scene: Scene;
  look: Look;
  marks: Marks;
  /** Laid exactly over the cells. */
  children?: ComponentChildren;
}

/** A scene, as large as fits the room that it is given. */
export function BoardView({ scene, look, marks, children }: BoardViewProps) {
  const calm = useApp().calm.value;
  const well = useRef<HTMLDivElement>(null);
  const floor = useRef<HTMLCanvasElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const latestMarks = useRef(marks);
  const room = useSize(well);
  const fit = fitBoard(scene.destination.setup.level, room, devicePixelRatio);
  const inCss = (pixels: number) => `${pixels / devicePixelRatio}px`;
  const centred = (side: "width" | "height") =>
    inCss(Math.floor((room[side] * devicePixelRatio - fit[side]) / 2));

  useLayoutEffect(() => {
    if (!floor.current || !canvas.current || room.width === 0) return;
    const painter = new Painter(floor.current, canvas.current, fit, scene, look);
    let frame: number | undefined;
    let idle: number | undefined;
    const paint = (time: number) => {
      frame = undefined;
      clearTimeout(idle);
      const { hint, selected } = latestMarks.current;
      painter.paint(latestMarks.current, calm ? undefined : time);
      const alive = hint || selected || [...scene.pieces].some(({ cell }) => cell.kind === "spreader");
      if (alive && !calm && !scene.destination.outcome)
        idle = window.setTimeout(scene.changed, IDLE_FRAME_MS);
    };
    scene.changed = () => {
      frame ??= requestAnimationFrame(paint);
    };
    paint(performance.now());
    return () => {
      scene.changed = () => {};
      cancelAnimationFrame(frame ?? 0);
      clearTimeout(idle);
    };
  }, [scene, look, calm, fit.tile]);

  useLayoutEffect(() => {
    latestMarks.current = marks;
    scene.changed();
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
