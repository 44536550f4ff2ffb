import { contains, type Point, samePoint } from "../../../core/grid.ts";
import { bestBy } from "../../../core/order.ts";
import { tileAt } from "../../../maps/terrain.ts";
import { blightOf } from "../../../overworld/blight/outlook.ts";
import { stainAt } from "../../../overworld/blight/stains.ts";
import type { Commander } from "../../../overworld/components.ts";
import { inSight, turnsUnseen } from "../../../overworld/fog/sight.ts";
import { firstLine } from "../../../overworld/prospects.ts";
import { ruinAt } from "../../../overworld/scenes/ruins.ts";
import { factionHolding } from "../../../overworld/sides.ts";
import { get } from "../../../overworld/store.ts";
import { reachOf } from "../../../overworld/systems/movement.ts";
import { commanderAt, nodeAt, type World } from "../../../overworld/world.ts";
import type { App } from "../../app/context.ts";
import { describeAge } from "../fog/words.ts";
import type { Lens } from "../map/camera.ts";
import { footprint } from "../map/map-painter.ts";
import type { Scene } from "../map/scene.ts";
import { tokenScale } from "../map/tokens.ts";
import { RUIN_RADIUS } from "../scenes/ruin-token.ts";
import type { MapContext } from "./context.ts";
import { LOOK } from "./view.ts";

/** What a click lands on: a tile, and the commander whose shield was hit, if one was. */
export interface Target {
  readonly tile: Point;
  readonly commander?: number;
}

/** Tokens are larger than their tiles, so the nearest one under the pointer counts before the ground. */
export function targetAt(lens: Lens, scene: Scene, point: Point): Target {
  const radius = RUIN_RADIUS * tokenScale(lens.zoom);
  const shown = [
    ...[...scene.commanders, ...scene.nodes].map((token) => ({
      ...footprint(lens, token),
      target: { tile: token.at, commander: token.kind === "commander" ? token.id : undefined },
    })),
    ...[...scene.affairs.ruins, ...scene.affairs.quests].map((tile) => ({
      centre: lens.show(tile),
      radius,
      target: { tile },
    })),
  ];
  const gap = ({ centre }: { centre: Point }) => Math.hypot(centre[0] - point[0], centre[1] - point[1]);
  const hit = shown.filter((candidate) => gap(candidate) <= candidate.radius);
  return bestBy(hit, (candidate) => -gap(candidate))?.target ?? { tile: lens.tileAt(point) };
}

export function describeTile(world: World, tile: Point): string {
  if (!contains(world.map, tile)) return "Open sea";
  const node = nodeAt(world, tile);
  const site =
    node && (factionHolding(world, node) ? `${node.name}, intensity ${node.intensity}` : node.name);
  const age = node && turnsUnseen(world, node);
  const parts = [
    commanderAt(world, tile)?.name,
    site,
    ruinAt(world, tile) && "a ruin",
    ...world.quests.filter(({ at }) => samePoint(at, tile)).map(({ name }) => `quest: ${name}`),
    age !== undefined && describeAge(age),
    tileAt(world.map, tile),
    !inSight(world, tile) && "out of sight",
    stainAt(world, tile) && "blighted",
    blightOf(world).next.some((next) => samePoint(next, tile)) && "blighted next turn",
    `column ${tile[0]}, row ${tile[1]}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** A selected node that the last commander is already marching on is let go, so that the next picks their own. */
export function chooseCommander(context: MapContext, app: App, commander: Commander): void {
  const { view, node } = context;
  const { destination } = context.commander;
  if (node && destination && samePoint(destination, node.position)) view.node.value = undefined;
  view.commander.value = commander.id;
  view.reveal(commander.position);
  app.announce(`${commander.name} selected.`);
}

export function march({ controller, view, commander, world }: MapContext, to: Point): void {
  if (controller.act({ type: "move", commander: commander.id, to })) return;
  view.mode.value = LOOK;
  view.pick(world, to);
}

/** A place that can hold a line is selected, since it holds none until it is manned. */
function build({ controller, view, world }: MapContext, nodeType: string, at: Point): void {
  if (controller.act({ type: "build", nodeType, at })) return;
  view.mode.value = LOOK;
  if (firstLine(world, nodeType) === undefined) return;
  void controller.shown().then(() => {
    view.node.value = nodeAt(controller.state.peek().world, at)?.id;
  });
}

/** A blue tile invites a click, which by itself does nothing. */
function explainMarch({ world, commander, controller, view }: MapContext, app: App, tile: Point): void {
  if (controller.watching || !reachOf(world, commander).some((at) => samePoint(at, tile))) return;
  const byMouse = view.cursor.value?.by === "mouse";
  app.notify(`To march there, ${byMouse ? "right-click it, or " : ""}choose Move first.`);
}

/** A commander first, with the node under it; then a node; and bare ground clears the selection. */
function selectAt(context: MapContext, app: App, { tile, commander: shield }: Target): void {
  const { world, view } = context;
  const standing = samePoint(context.commander.position, tile) ? context.commander : commanderAt(world, tile);
  const commander = shield === undefined ? standing : get(world.commanders, shield);
  const hadSelection = (context.node ?? context.spot) !== undefined;
  view.pick(world, tile);
  const picked = view.node.value ?? view.spot.value;
  view.news.value = [];
  view.closePremise();
  if (commander) view.commander.value = commander.id;
  if (picked) view.reveal(tile);
  if (commander || picked) app.sound("select");
  app.announce(describeTile(world, tile));
  if (!commander && !picked && !hadSelection) explainMarch(context, app, tile);
}

/** A click, a confirmed tap or Enter on the map. */
export function activate(context: MapContext, app: App, target: Target): void {
  const { view } = context;
  const mode = view.mode.value;
  if (mode.kind === "look") selectAt(context, app, target);
  else if (mode.kind !== "build") march(context, target.tile);
  else build(context, mode.nodeType, target.tile);
}
