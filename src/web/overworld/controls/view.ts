import { computed, signal } from "@preact/signals";
import type { Chronicle } from "../../../campaign/chronicle/events.ts";
import { type Point, type Size, samePoint } from "../../../core/grid.ts";
import { type EntityId, find } from "../../../overworld/store.ts";
import { nodeAt, type World } from "../../../overworld/world.ts";
import { Effects } from "../../kit/board/effects.ts";
import type { Creep } from "../blight/show-creep.ts";
import { type Camera, centredOn, framing, Lens, zoomed } from "../map/camera.ts";
import type { CommanderToken } from "../map/scene.ts";

type Mode = { readonly kind: "look" | "move" } | { readonly kind: "build"; readonly nodeType: string };

export type MapDialog =
  "squads" | "spoils" | "scene" | "ultimatum" | "parley" | "recruit" | "garrison" | "chronicle" | "debug";

export const LOOK: Mode = { kind: "look" };

/** The style sheets' breakpoints for a phone. The map of a taller window has lost a top bar's height. */
const PHONE: Size = { width: 760, height: 448 };
const USUAL_ZOOM = 26;
const PHONE_ZOOM = 22;
const SUMMARY_HEIGHT = 130;

function isPhone({ width, height }: Size): boolean {
  return width <= PHONE.width || height <= PHONE.height;
}

/** How much of the screen's edges the panels cover, at most. */
function coveredEdges(size: Size) {
  if (size.height <= PHONE.height) return { side: 30, top: 70, bottom: 110 };
  return isPhone(size)
    ? { side: 30, top: 70, bottom: 230 }
    : { side: Math.min(300, size.width / 3), top: 40, bottom: 110 };
}

/** The whole map, clear of the panels that are always there. */
export function overview(map: Size, size: Size): Camera {
  const upright = size.height > PHONE.height;
  const { side, top, bottom } = isPhone(size)
    ? { side: 0, top: upright ? 48 : 0, bottom: upright ? 110 : 50 }
    : coveredEdges(size);
  const { centre, zoom } = framing(map, { width: size.width - 2 * side, height: size.height - top - bottom });
  return { centre: [centre[0], centre[1] + (bottom - top) / 2 / zoom], zoom };
}

export function isSpot(world: World, tile: Point): boolean {
  return [...world.ruins, ...world.quests].some(({ at }) => samePoint(at, tile));
}

/** What the player is looking at and has chosen. It is no part of the game, and lasts through encounters. */
export class MapView {
  readonly camera;
  readonly size = signal<Size>({ width: 0, height: 0 });
  readonly commander = signal<EntityId | undefined>(undefined);
  readonly node = signal<EntityId | undefined>(undefined);
  /** A selected tile without a node: a ruin, or a quest's mark. */
  readonly spot = signal<Point | undefined>(undefined);
  readonly mode = signal(LOOK);
  /** The tile that is pointed at. A mouse's is only a hover; a finger's or the keyboard's waits to be confirmed. */
  readonly cursor = signal<{ readonly tile: Point; readonly by: "mouse" | "touch" | "keys" } | undefined>(
    undefined,
  );
  readonly influence = signal(false);
  readonly dialog = signal<MapDialog | undefined>(undefined);
  /** The dialogs that open in turn, each once the one before has closed. */
  readonly queued = signal<readonly MapDialog[]>([]);
  /** The faction that the parley is with. */
  readonly envoy = signal<EntityId | undefined>(undefined);
  /** What the last End Turn brought, until the player moves on. */
  readonly news = signal<Chronicle>([]);
  /** Whether the story's opening is on show. */
  readonly premise = signal(false);
  /** The names of the relics and traits that acted in the last step. */
  readonly flashing = signal<readonly string[]>([]);
  readonly marching = signal<readonly Pick<CommanderToken, "id" | "at">[]>([]);
  readonly creep = signal<Creep | undefined>(undefined);
  readonly creeping = computed(() => this.creep.value !== undefined);
  readonly effects = new Effects();
  readonly #waiting: (() => void)[] = [];

  constructor(centre: Point) {
    this.camera = signal<Camera>({
      centre,
      zoom: isPhone({ width: innerWidth, height: innerHeight }) ? PHONE_ZOOM : USUAL_ZOOM,
    });
  }

  get lens(): Lens {
    return new Lens(this.camera.value, this.size.value);
  }

  /** Where the cursor is drawn, if it is. A mouse's is only drawn while a tile is being chosen. */
  get shownCursor(): Point | undefined {
    const cursor = this.cursor.value;
    return this.mode.value.kind !== "look" || cursor?.by === "keys" ? cursor?.tile : undefined;
  }

  /** Makes a change as the next world is shown, so that the panels are rendered once for both. */
  withNextWorld(change: () => void): void {
    this.#waiting.push(change);
  }

  /** Lets go of all that `world` no longer holds. After an undo, an id that was kept would go to something else. */
  follow(world: World): void {
    for (const change of this.#waiting.splice(0)) change();
    if (!find(world.nodes, this.node.value ?? 0)) this.node.value = undefined;
    if (this.spot.value && !isSpot(world, this.spot.value)) this.spot.value = undefined;
    if (!find(world.commanders, this.commander.value ?? 0)) this.commander.value = undefined;
    if (this.news.value.some(({ tick }) => tick !== world.tick)) this.news.value = [];
  }

  /** Puts a tile in the middle of the part of the map that no panel covers. */
  centre(tile: Point): void {
    const { top, bottom } = coveredEdges(this.size.value);
    const camera = this.camera.value;
    this.camera.value = centredOn(camera, [tile[0], tile[1] + (bottom - top) / 2 / camera.zoom]);
  }

  /** Zooms about the point where `centre` puts a tile. */
  zoom(factor: number, map: Size): void {
    const { top, bottom } = coveredEdges(this.size.value);
    this.camera.value = zoomed(this.camera.value, factor, map, [0, (top - bottom) / 2]);
  }

  /** Moves the camera only if the tile cannot be seen. */
  reveal(tile: Point): void {
    const { width, height } = this.size.value;
    const { side, top, bottom } = coveredEdges(this.size.value);
    const [x, y] = this.lens.show(tile);
    const summary = this.news.value.length > 0 ? Math.min(SUMMARY_HEIGHT, height / 5) : 0;
    if (x < side || x > width - side || y < top + summary || y > height - bottom) this.centre(tile);
  }

  select(node: { readonly id: EntityId; readonly position: Point }): void {
    this.#show(node.position);
    this.node.value = node.id;
    this.spot.value = undefined;
  }

  /** Selects whatever is on a tile, and brings it into view. */
  selectTile(world: World, tile: Point): void {
    this.#show(tile);
    this.pick(world, tile);
  }

  /** Selects the node, ruin or quest's mark on a tile. Bare ground clears the selection. */
  pick(world: World, tile: Point): void {
    this.node.value = nodeAt(world, tile)?.id;
    this.spot.value = this.node.value === undefined && isSpot(world, tile) ? tile : undefined;
  }

  #show(tile: Point): void {
    this.mode.value = LOOK;
    this.closePremise();
    this.reveal(tile);
  }

  closePremise(): void {
    this.premise.value = false;
  }

  toggleInfluence(): void {
    this.influence.value = !this.influence.value;
  }

  open(dialog: MapDialog | undefined): void {
    this.dialog.value = dialog;
    if (dialog && this.queued.value.includes(dialog))
      this.queued.value = this.queued.value.filter((other) => other !== dialog);
  }

  queue(dialogs: readonly MapDialog[]): void {
    if (dialogs.length > 0) this.queued.value = [...this.queued.value, ...dialogs];
  }

  parleyWith(faction: EntityId): void {
    this.envoy.value = faction;
    this.open("parley");
  }

  /** Backs out of one thing. False if nothing was under way. */
  cancel(): boolean {
    if (this.mode.value.kind !== "look") this.mode.value = LOOK;
    else if (this.node.value !== undefined) this.node.value = undefined;
    else if (this.spot.value) this.spot.value = undefined;
    else if (this.premise.value) this.closePremise();
    else if (this.news.value.length > 0) this.news.value = [];
    else if (this.cursor.value?.by !== "keys") return false;
    this.cursor.value = undefined;
    return true;
  }
}
