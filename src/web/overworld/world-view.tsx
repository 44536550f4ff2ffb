import { useMemo, useRef } from "preact/hooks";
import { counted } from "../../core/words.ts";
import { playerPlaces, threatsOf, turnOf, type World } from "../../overworld/world.ts";
import { framing } from "./map/camera.ts";
import { useMapCanvas, useTerrain } from "./map/use-map-canvas.ts";
import { sceneOf } from "./scene-of.ts";
import "./world-view.css";

/** The whole map, to look at only. It takes its parent's width, and the map's own proportions. */
export function WorldView({
  state: { world },
  turn = turnOf(world),
}: {
  state: { readonly world: World };
  turn?: number;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = useMemo(() => sceneOf(world), [world]);
  const { map } = world;
  useMapCanvas(canvas, useTerrain(map), (size) => ({ camera: framing(map, size), scene }));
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
