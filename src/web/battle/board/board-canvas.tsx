import { computed, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { unitsOf } from "../../../battle/blueprints.ts";
import { mobOf } from "../../../battle/content.ts";
import { forecastOf } from "../../../battle/forecast.ts";
import { indexOf, type Point } from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import type { BattleMap } from "../../../maps/battle-map.ts";
import type { Content } from "../../app/context.ts";
import { useApp } from "../../app/context.ts";
import { Sprites } from "../../art/sprites.ts";
import { useMobLooks } from "../../figures/use-mob-looks.ts";
import { Effects } from "../../kit/board/effects.ts";
import { useCanvas } from "../../kit/board/use-canvas.ts";
import { useAnimator } from "../../play/controller.ts";
import { creepStyle } from "../creep/creep-style.ts";
import { Stain } from "../creep/stain.ts";
import { landscapeOf } from "../field/landscapes.ts";
import type { Placement } from "../field/use-placement.ts";
import { centreOf, TILE } from "../field/view.ts";
import type { BattleInput } from "../orders/battle-input.ts";
import { narrate } from "../words/narration.ts";
import { animate } from "./animate.ts";
import { BattleAnimation } from "./battle-animation.ts";
import { drawBoard } from "./draw-board.ts";
import { guidanceOf, NO_GUIDANCE } from "./guidance.ts";
import { openingScene, type Scene, sceneOf } from "./scene.ts";

/** How far the canvas reaches past the board, in tiles, for tall figures and high arcs. */
const OVERHANG = 0.75;
/** On tiles smaller than this, in CSS pixels, numbers are drawn larger than life. */
const LEGIBLE_TILE = 66;

interface BoardCanvasProps {
  input: BattleInput;
  /** The field under the board, which shakes with it. */
  backdrop: RefObject<HTMLCanvasElement | null>;
  content: Content;
  map: BattleMap;
  placement: Placement;
}

export function BoardCanvas({ input, backdrop, content, map, placement: { tile, view } }: BoardCanvasProps) {
  const app = useApp();
  const { controller } = input;
  const { setup, board } = controller.state.peek();
  const canvas = useRef<HTMLCanvasElement>(null);
  const looks = useMobLooks(content, setup.content.mobs);
  const effects = useMemo(() => new Effects(), []);
  const animated = useSignal<Scene | undefined>(undefined);
  const style = useMemo(() => creepStyle(content.pack, setup.faction), [content.pack, setup.faction]);

  useAnimator(controller, async (step, motion) => {
    app.announce(narrate(step));
    const { before: state, events } = step;
    const scene = motion.instant ? undefined : openingScene(state, forecastOf(state));
    animated.value = scene;
    input.acted.value = scene ? [] : events.filter((event) => event.type === "trait_acted");
    if (!scene) return;
    const flash = (id: number, trait: string) => {
      input.acted.value = [...input.acted.value, { id, trait }];
    };
    const stage = { scene, state, creepColour: style.colour, flash };
    await animate(new BattleAnimation(stage, effects, motion, app), step);
  });

  const atRest = useMemo(
    () =>
      computed(() => ({
        scene: sceneOf(controller.state.value, input.forecast.value),
        guidance: guidanceOf(input),
      })),
    [input],
  );
  const overhang = Math.round(OVERHANG * tile);
  const textScale = clamp(LEGIBLE_TILE / tile, 1, 1.35);

  useCanvas(canvas, {
    inputs: [tile, view, looks, map, style],
    prepare: ({ density }) => ({
      view,
      textScale,
      sprites: new Sprites((tile / TILE) * density),
      landscape: landscapeOf(map),
      cover: board.tiles.filter(({ ground }) => ground === "cover").map(({ point }) => point),
      lookOf: (kind: string) => looks(mobOf(setup.content, kind)),
      unitsOf: (id: number) =>
        unitsOf(setup, { id, upgrades: controller.state.peek().squads[id - 1]?.upgrades ?? [] }),
      indexOf: (at: Point) => indexOf(map, at),
      creepStyle: style,
      stains: {
        now: new Stain(view, map, style, (tile / TILE) * density),
        previewed: new Stain(view, map, style, (tile / TILE) * density),
      },
    }),
    paint({ pen, width, height, density, time = 0 }, kept) {
      const scale = (tile / TILE) * density;
      const moving = controller.busy.value ? animated.value : undefined;
      const { scene, guidance } = moving ? { scene: moving, guidance: NO_GUIDANCE } : atRest.value;
      const shake = effects.shake.map((reach) => Math.round((reach * tile) / TILE));
      const shaken = shake.some(Boolean) ? `${shake.join("px ")}px` : "none";
      for (const layer of [canvas, backdrop]) layer.current?.style.setProperty("translate", shaken);
      pen.clearRect(0, 0, width, height);
      pen.translate(overhang * density, overhang * density);
      pen.scale(scale, scale);
      drawBoard({ ...kept, pen, time }, scene, guidance);
      effects.draw(pen, {
        width: view.width * TILE,
        height: view.height * TILE,
        centreOf: (at) => centreOf(view, at),
        textScale,
      });
    },
    idles: () => true,
  });

  const [width, height] = [view.width * tile + overhang * 2, view.height * tile + overhang * 2];
  const box = { width: `${width}px`, height: `${height}px`, left: `${-overhang}px`, top: `${-overhang}px` };
  return <canvas ref={canvas} class="battle-pieces" style={box} />;
}
