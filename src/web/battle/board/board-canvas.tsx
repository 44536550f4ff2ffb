import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { mobOf } from "../../../battle/content.ts";
import { clamp } from "../../../core/numbers.ts";
import type { BattleMap } from "../../../maps/battle-map.ts";
import { type Content, useApp } from "../../app/context.ts";
import { Sprites } from "../../art/sprites.ts";
import { useMobLooks } from "../../figures/use-mob-looks.ts";
import { landscapeOf } from "../field/landscapes.ts";
import type { Placement } from "../field/use-placement.ts";
import { TILE } from "../field/view.ts";
import type { Command } from "../orders/command.ts";
import { guidanceOf } from "./guidance.ts";
import { OVERHANG, type Painter } from "./painter.ts";
import { sceneOf } from "./scene.ts";

const IDLE_FRAME_MS = 50;
/** On tiles smaller than this, in CSS pixels, numbers are drawn larger than life. */
const LEGIBLE_TILE = 66;

interface BoardCanvasProps {
  command: Command;
  painter: Painter;
  content: Content;
  map: BattleMap;
  placement: Placement;
}

export function BoardCanvas({ command, painter, content, map, placement: { tile, view } }: BoardCanvasProps) {
  const { controller } = command;
  const { setup, board } = controller.state.peek();
  const calm = useApp().calm.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const looks = useMobLooks(content, setup.content.mobs);
  const [width, height] = [(view.width + OVERHANG * 2) * tile, (view.height + OVERHANG * 2) * tile];

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    element.width = width * devicePixelRatio;
    element.height = height * devicePixelRatio;
    const mount = () =>
      painter.mount(element, {
        view,
        sprites: new Sprites((tile / TILE) * devicePixelRatio),
        landscape: landscapeOf(map),
        cover: board.tiles.filter(({ ground }) => ground === "cover").map(({ point }) => point),
        lookOf: (kind) => looks(mobOf(setup.content, kind)),
        lettering: clamp(LEGIBLE_TILE / tile, 1, 1.35),
      });
    mount();
    // Sprites that were lettered before the fonts came must be drawn again.
    document.fonts.addEventListener("loadingdone", mount);
    return () => document.fonts.removeEventListener("loadingdone", mount);
  }, [painter, tile, view, looks, map]);

  useLayoutEffect(
    () =>
      effect(() => {
        if (!controller.busy.value)
          painter.show(sceneOf(controller.state.value, command.forecast.value), guidanceOf(command));
      }),
    [painter, command],
  );

  useEffect(() => {
    if (calm) return;
    const timer = setInterval(() => painter.idle(performance.now() / 1000), IDLE_FRAME_MS);
    return () => clearInterval(timer);
  }, [painter, calm]);

  const overhang = `${-OVERHANG * tile}px`;
  const style = { width: `${width}px`, height: `${height}px`, left: overhang, top: overhang };
  return <canvas ref={canvas} class="battle-pieces" style={style} />;
}
