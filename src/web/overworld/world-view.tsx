import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { counted } from "../../core/words.ts";
import { playerPlaces, threatsOf, turnOf, type World } from "../../overworld/world.ts";
import { useApp } from "../app/context.ts";
import { Motion } from "../play/motion.ts";
import { TURN_MS } from "./blight/playhead.tsx";
import { turningInto } from "./blight/shifts.ts";
import { stainsOf } from "./blight/stains-of.ts";
import type { Stains } from "./blight/styles.ts";
import { framing } from "./map/camera.ts";
import { useMapCanvas, useTerrain } from "./map/use-map-canvas.ts";
import { sceneOf } from "./scene-of.ts";
import { FINE } from "./terrain/landscape.ts";
import "./world-view.css";

/** The whole map, to look at only. It takes its parent's width, and the map's own proportions. */
export function WorldView({
  state: { world },
  turn = turnOf(world),
  stains,
}: {
  state: { readonly world: World };
  turn?: number;
  /** In place of the world's own blight. */
  stains?: Stains;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = useMemo(() => sceneOf(world), [world]);
  const { map } = world;
  const { calm } = useApp();
  const terrain = useTerrain(map);
  useLayoutEffect(() => {
    const [shown, wanted] = [terrain.stains, stains ?? stainsOf(world)];
    if (shown.version.peek() > 0 && !calm.peek())
      void new Motion(1).tween(TURN_MS, shown.animate(turningInto(shown, wanted)));
    shown.show(wanted);
  }, [terrain, world, stains]);
  useMapCanvas(canvas, terrain, (size) => {
    const camera = framing(map, size);
    return { camera, scene, highlights: { nameless: camera.zoom < FINE } };
  });
  const held = `${counted(threatsOf(world).length, "threat")} and ${counted(playerPlaces(world).length, "place")} held`;
  return (
    <div
      class="world-view"
      role="img"
      aria-label={`The map on turn ${turn}: ${held}`}
      style={{ aspectRatio: map.width / map.height }}
    >
      <canvas ref={canvas} />
    </div>
  );
}
