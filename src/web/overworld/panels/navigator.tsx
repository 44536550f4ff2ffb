import { samePoint } from "../../../core/grid.ts";
import { useApp } from "../../app/context.ts";
import { Button } from "../../kit/button.tsx";
import { useKeys } from "../../kit/use-keys.ts";
import { useMapContext } from "../controls/context.ts";
import { describeTile } from "../controls/pointing.ts";
import { overview } from "../controls/view.ts";
import type { Scene } from "../map/scene.ts";
import type { TerrainChunks } from "../terrain/terrain-chunks.ts";
import { Minimap } from "./minimap.tsx";

const ZOOM_STEP = 1.3;
const ZOOM_IN = "M216 96h80v120h120v80H296v120h-80V296H96v-80h120z";
const ZOOM_OUT = "M96 216h320v80H96z";
const WHOLE_MAP =
  "M64 64h150v56h-94v94H64zM448 64v150h-56v-94h-94V64zM64 448V298h56v94h94v56zM448 448H298v-56h94v-94h56z";

export function Navigator({ terrain, scene }: { terrain: TerrainChunks; scene: Scene }) {
  const app = useApp();
  const { view, world, commander, range, node, spot } = useMapContext();
  const zoomBy = (factor: number) => () => view.zoom(factor, world.map);
  const showAll = () => {
    view.camera.value = overview(world.map, view.size.value);
  };
  const nextThreat = () => {
    const threats = range.hostiles.map((near) => near.node);
    const next = threats[(threats.findIndex(({ id }) => id === node?.id) + 1) % threats.length];
    if (!next) return;
    view.cursor.value = { tile: next.position, by: "keys" };
    view.select(next);
    app.announce(describeTile(world, next.position));
  };
  const nextErrand = () => {
    const tiles = [...new Map([...world.quests, ...world.ruins].map(({ at }) => [String(at), at])).values()];
    const selected = node?.position ?? spot;
    const next = tiles[(tiles.findIndex((at) => selected && samePoint(at, selected)) + 1) % tiles.length];
    if (!next) return;
    view.cursor.value = { tile: next, by: "keys" };
    view.selectTile(world, next);
    app.announce(describeTile(world, next));
  };
  useKeys({ "=": zoomBy(ZOOM_STEP), T: nextThreat, Q: nextErrand, C: () => view.centre(commander.position) });
  return (
    <section class="map-navigator panel" aria-label="Camera">
      <Minimap terrain={terrain} scene={scene} />
      <div class="map-zoom">
        <Button class="small" icon={ZOOM_IN} label="Zoom in" shortcut="+" onPress={zoomBy(ZOOM_STEP)} />
        <Button class="small" icon={ZOOM_OUT} label="Zoom out" shortcut="-" onPress={zoomBy(1 / ZOOM_STEP)} />
        <Button class="small" icon={WHOLE_MAP} label="Whole map" shortcut="0" onPress={showAll} />
      </div>
    </section>
  );
}
