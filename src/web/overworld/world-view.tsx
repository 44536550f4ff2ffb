import { useMemo, useRef } from "preact/hooks";
import { counted } from "../../core/words.ts";
import { playerPlaces, threatsOf, turnOf, type World } from "../../overworld/world.ts";
import { useSize } from "../kit/use-size.ts";
import { framing, Lens } from "./map/camera.ts";
import { useMapCanvas, useMapPainter } from "./map/use-map-canvas.ts";
import { sceneOf } from "./scene-of.ts";
import "./world-view.css";

/** The whole map, to look at only. It takes its parent's width, and the map's own proportions. */
export function WorldView({ state: { world } }: { state: { readonly world: World } }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const scene = useMemo(() => sceneOf(world), [world]);
  const { map } = world;
  useMapCanvas(canvas, useMapPainter(map), () => ({
    lens: new Lens(framing(map, size), size),
    scene,
    highlights: {},
  }));
  const held = `${counted(threatsOf(world).length, "threat")} and ${counted(playerPlaces(world).length, "place")} held`;
  return (
    <div
      class="world-view"
      role="img"
      aria-label={`The map on turn ${turnOf(world)}: ${held}`}
      style={{ aspectRatio: map.width / map.height }}
    >
      <canvas ref={canvas} />
    </div>
  );
}
