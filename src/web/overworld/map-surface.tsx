import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Point, samePoint } from "../../core/grid.ts";
import { placementTiles } from "../../overworld/orders/building.ts";
import { useApp } from "../app/context.ts";
import { useSize } from "../kit/use-size.ts";
import { plannedLineOf } from "./blight/planned-line.ts";
import { showingFall, useBlight } from "./blight/use-blight.ts";
import { useMapContext } from "./controls/context.ts";
import { highlightsOf } from "./controls/highlights.ts";
import { activate, march, targetAt } from "./controls/pointing.ts";
import { useMapKeys } from "./controls/use-map-keys.ts";
import { useVeil } from "./fog/use-veil.ts";
import { panned, zoomed } from "./map/camera.ts";
import { type Gestures, watchGestures } from "./map/gestures.ts";
import type { CommanderToken, Scene } from "./map/scene.ts";
import { useMapCanvas } from "./map/use-map-canvas.ts";
import type { TerrainChunks } from "./terrain/terrain-chunks.ts";
import { useNextTurn } from "./use-next-turn.ts";

const HELP =
  "Map. Arrows move the cursor and Enter acts there. Shift and arrows pan. Tab goes through your commanders, T through the threats.";

export function MapSurface({ terrain, scene }: { terrain: TerrainChunks; scene: Scene }) {
  const context = useMapContext();
  const app = useApp();
  const { view, world, range } = context;
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(surface);
  useLayoutEffect(() => {
    if (size.width > 0) view.size.value = size;
  }, [size, view]);

  const mode = view.mode.value;
  const building = mode.kind === "build";
  const sites = useMemo(() => (building ? placementTiles(world) : undefined), [world, building]);
  // Panning reads these again for every frame, and must not search for paths each time.
  const highlights = computed(() => ({
    ...highlightsOf(context, sites ?? range.reach),
    scouting: building ? [] : range.scouting,
    plannedLine: plannedLineOf(context),
  }));
  useBlight(context, terrain.stains);
  useVeil(terrain.veil, scene.sight);
  const rehearse = useMapCanvas(canvas, terrain, () => {
    const marching = view.marching.value;
    const moved = (token: CommanderToken): CommanderToken => {
      const walker = marching.find(({ id }) => id === token.id);
      return walker ? { ...token, ...walker, aside: [0, 0] } : token;
    };
    const { waiting = [], opacity = 1 } = view.creep.value ?? {};
    const coming = opacity > 0 ? scene.fronts.map((front) => ({ ...front, opacity })) : [];
    return {
      camera: view.camera.value,
      effects: view.effects,
      scene: {
        ...scene,
        commanders: scene.commanders.map(moved),
        raids: world.outcome ? [] : scene.raids,
        fronts: [...waiting, ...coming],
      },
      highlights: {
        ...highlights.value,
        ...((marching.length > 0 || showingFall.value || world.outcome) && { reach: undefined, routes: [] }),
      },
    };
  });
  useNextTurn(context, rehearse);

  /** With tiles on offer, the very tile under the pointer counts, whatever token overhangs it. */
  const pointedAt = (at: Point) =>
    mode.kind === "look" ? targetAt(view.lens, scene, at) : { tile: view.lens.tileAt(at) };
  const gestures: Gestures = {
    tap(at, touch) {
      const target = pointedAt(at);
      const marked = view.cursor.value;
      const unconfirmed = touch && mode.kind !== "look" && !(marked && samePoint(marked.tile, target.tile));
      view.cursor.value =
        touch && !unconfirmed ? undefined : { tile: target.tile, by: touch ? "touch" : "mouse" };
      if (!unconfirmed) activate(context, app, target);
    },
    command(at) {
      if (mode.kind === "build") view.cancel();
      else if (!context.controller.watching)
        march(context, targetAt(view.lens, { ...scene, commanders: [] }, at).tile);
    },
    hover(at) {
      const tile = at && pointedAt(at).tile;
      const cursor = view.cursor.value;
      if (tile ? !cursor || !samePoint(cursor.tile, tile) : cursor?.by === "mouse")
        view.cursor.value = tile && { tile, by: "mouse" };
    },
    drag(by) {
      view.camera.value = panned(view.camera.value, by, world.map);
    },
    zoom(factor, [x, y]) {
      view.camera.value = zoomed(view.camera.value, factor, world.map, [
        x - size.width / 2,
        y - size.height / 2,
      ]);
    },
  };
  const latest = useRef(gestures);
  latest.current = gestures;
  useLayoutEffect(
    () => (surface.current ? watchGestures(surface.current, () => latest.current) : undefined),
    [],
  );
  useMapKeys(surface);

  return (
    <div
      ref={surface}
      class={`map-surface ${mode.kind}`}
      role="application"
      aria-label={HELP}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard, so it needs the focus.
      tabIndex={0}
      data-landmark="map"
      data-repeats
    >
      <canvas ref={canvas} />
    </div>
  );
}
