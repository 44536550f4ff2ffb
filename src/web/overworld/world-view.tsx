import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { counted } from "../../core/words.ts";
import { playerPlaces, threatsOf, turnOf, type World } from "../../overworld/world.ts";
import { useApp } from "../app/context.ts";
import { afterFrame } from "../kit/after-frame.tsx";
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

function WholeMap({ world, stains }: { world: World; stains: Stains | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = useMemo(() => sceneOf(world), [world]);
  const { calm } = useApp();
  const terrain = useTerrain(world.map);
  useLayoutEffect(() => {
    const [shown, wanted] = [terrain.stains, stains ?? stainsOf(world)];
    if (shown.version.peek() > 0 && !calm.peek())
      void new Motion(1).tween(TURN_MS, shown.animate(turningInto(shown, wanted)));
    shown.show(wanted);
  }, [terrain, world, stains]);
  useMapCanvas(canvas, terrain, (size) => {
    const camera = framing(world.map, size);
    return { camera, scene, highlights: { nameless: camera.zoom < FINE } };
  });
  return <canvas ref={canvas} />;
}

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
  // Painting the land takes three times as long as all the screen around it, which is therefore shown first.
  const [framed, setFramed] = useState(false);
  useLayoutEffect(() => afterFrame(() => setFramed(true)), []);
  const held = `${counted(threatsOf(world).length, "threat")} and ${counted(playerPlaces(world).length, "place")} held`;
  return (
    <div
      class="world-view"
      role="img"
      aria-label={`The map on turn ${turn}: ${held}`}
      style={{ aspectRatio: world.map.width / world.map.height }}
    >
      {framed && <WholeMap world={world} stains={stains} />}
    </div>
  );
}
