import type { Chronicle, ChronicleEvent } from "../../../campaign/chronicle/events.ts";
import { newestFirst, turnShown } from "../../../campaign/chronicle/turns.ts";
import { contains, indexOf, type Point } from "../../../core/grid.ts";
import { landOf } from "../../../overworld/blight/stains.ts";
import { NEUTRAL, PLAYER, type WorldNode } from "../../../overworld/components.ts";
import { find, put, remove } from "../../../overworld/store.ts";
import { cloneWorld, type World } from "../../../overworld/world.ts";
import { factionStyle, stainsOf } from "./stains-of.ts";
import type { BlightStyle, Stains } from "./styles.ts";

/** A longer campaign is shown every few turns. */
const MOST_MOMENTS = 120;

/** The island as a turn ended. Turn 0 is the start. */
export interface Moment {
  readonly turn: number;
  /** Good only to be drawn. Its blight is in `stains`. */
  readonly world: World;
  readonly stains: Stains;
  /** Of the land that is lost, where there is blight. */
  readonly share: number | undefined;
}

type Site = Pick<WorldNode, "id" | "type" | "name" | "position">;

/** Takes back what an event did to the nodes. `levels` has the last level that was told of each. */
function rewindNodes(world: World, event: ChronicleEvent, levels: ReadonlyMap<number, number>): void {
  const owner = "faction" in event && world.factions.find(({ name }) => name === event.faction.name)?.id;
  const node = "node" in event ? find(world.nodes, event.node.id) : undefined;
  const raise = (site: Site, seat: boolean) => {
    const { id, type } = site;
    if (!owner || find(world.nodes, id) || !world.setup.threatTypes.some((known) => known.id === type))
      return;
    put(world.nodes, { ...site, category: "threat", owner, intensity: levels.get(id) ?? 1 });
    put(world.growth, { id, seat, progress: 0, netModifier: 1 });
  };
  const handBack = (to: number, intensity: number) => node && Object.assign(node, { owner: to, intensity });
  if (event.type === "threat_destroyed") raise(event.node, false);
  // A seat is the oldest of its faction's threats.
  if (event.type === "faction_collapsed")
    for (const [age, site] of event.threats.entries()) raise(site, age === 0);
  if (event.type === "threat_evolved" && node) node.intensity = Math.max(1, event.node.intensity - 1);
  if (event.type === "threat_weakened" && node) node.intensity = event.node.intensity + 1;
  if (event.type === "threat_spawned" || event.type === "place_built") remove(world.nodes, event.node.id);
  if (event.type === "place_claimed" || event.type === "place_joined") handBack(NEUTRAL, 0);
  if (event.type === "place_captured") handBack(PLAYER, 0);
  if ((event.type === "place_retaken" || event.type === "place_freed") && owner) handBack(owner, 1);
}

/** The island's history, oldest first. It is found by taking the chronicle back from the last world. */
export function pastOf(last: World, chronicle: Chronicle): Moment[] {
  const { map, setup } = last;
  const territories = last.territories.map(({ id }) => ({ id, tiles: [] }));
  const world = cloneWorld({
    ...last,
    blight: undefined,
    commanders: [],
    raids: [],
    rosters: [],
    territories,
  });
  const stains = [...stainsOf(last)];
  const restain = (tiles: readonly Point[], style?: BlightStyle) => {
    for (const tile of tiles) if (contains(map, tile)) stains[indexOf(map, tile)] = style;
  };
  const levels = new Map(
    chronicle.flatMap((event) =>
      "node" in event && "intensity" in event.node ? [[event.node.id, event.node.intensity] as const] : [],
    ),
  );
  const momentAt = (turn: number): Moment => ({
    turn,
    world: cloneWorld(world),
    stains: last.blight ? [...stains] : stainsOf(world),
    share: last.blight && stains.filter(Boolean).length / landOf(last),
  });

  const dated = [...newestFirst(chronicle, setup)];
  const moments = [momentAt(dated[0]?.turn ?? turnShown(last))];
  let shown = moments[0]?.turn ?? 0;
  const stride = Math.ceil(shown / MOST_MOMENTS);
  for (const { event, turn } of dated) {
    if (turn <= shown - stride) {
      moments.push(momentAt(turn));
      shown = turn;
    }
    rewindNodes(world, event, levels);
    if (event.type === "blight_spread") restain(event.tiles);
    if (event.type === "factions_clashed" && find(world.factions, event.rival.id)?.name === event.rival.name)
      restain(event.tiles, factionStyle(setup, event.rival.name));
    const washed = event.type === "blight_washed" || event.type === "trail_washed";
    if (washed && find(world.factions, event.faction.id)?.name === event.faction.name)
      restain(event.tiles, factionStyle(setup, event.faction.name));
  }
  if (dated.length > 0) moments.push(momentAt(0));
  return moments.reverse();
}
