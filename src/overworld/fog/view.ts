import { NO_RESOURCES } from "../../army/resources.ts";
import { indexOf } from "../../core/grid.ts";
import { type Blight, stainedRuns } from "../blight/stains.ts";
import type { Faction } from "../components.ts";
import { factionHolding } from "../sides.ts";
import { type EntityId, find, get, put } from "../store.ts";
import type { World } from "../world.ts";
import { IN_SIGHT } from "./memory.ts";
import { inSight, reportAge } from "./sight.ts";
import { UnseenFigures } from "./unseen.ts";

const NO_REPORT = { strength: 0, intent: "idle", intentTicks: 0 } as const;

const lastShown = new WeakMap<Blight, { sight: Uint8Array; shown: Blight }>();

/** A tile names its threat only where both are in sight. Elsewhere it names the faction. */
function knownBlight(world: World, blight: Blight, sight: Uint8Array): Blight {
  const last = lastShown.get(blight);
  if (last?.sight === sight) return last.shown;
  const stains = blight.stains.slice();
  for (const { threat, start, end } of stainedRuns(blight)) {
    const { owner, position } = get(world.nodes, threat);
    const watched = inSight(world, position);
    for (let index = start; index < end; index++)
      if (!watched || sight[index] !== IN_SIGHT) stains[index] = owner;
  }
  const shown = { ...blight, stains };
  lastShown.set(blight, { sight, shown });
  return shown;
}

function knownFaction(world: World, faction: Faction): Faction {
  const current = !faction.alive || reportAge(world, faction.id) === 0;
  const { strength, intent, intentTicks } = current
    ? faction
    : (find(world.reports, faction.id) ?? NO_REPORT);
  return { ...faction, strength, intent, intentTicks, stockpile: NO_RESOURCES };
}

/** The tables of nodes, with what is out of sight as it was last seen, or not at all. */
function knownNodes(world: World) {
  const hidden = new Set<EntityId>();
  for (const node of world.nodes)
    if (factionHolding(world, node) && !inSight(world, node.position)) hidden.add(node.id);
  const isShown = ({ id }: { id: EntityId }) => !hidden.has(id);
  const nodes = world.nodes.filter((node) => node.category !== "threat" || isShown(node));
  const [growth, rosters] = [world.growth.filter(isShown), world.rosters.filter(isShown)];
  for (const sighting of world.sightings) {
    const { id, node, garrison } = sighting;
    if (inSight(world, node.position)) continue;
    if (garrison.length > 0) put(rosters, { id, squads: garrison });
    if (!sighting.growth) continue;
    put(nodes, node);
    put(growth, sighting.growth);
  }
  return { nodes, growth, rosters, modifiers: world.modifiers.filter(isShown) };
}

/** The same world, with nothing hidden. */
export function withoutFog(world: World): World {
  return { ...world, sight: undefined, sightings: [], reports: [] };
}

/** Whether there is anything to hide. A view has had it hidden, and the end of a campaign lifts the fog. */
export function hidesAnything(world: World): world is World & { sight: Uint8Array } {
  return world.sight !== undefined && !world.unseen && !world.outcome;
}

/** The parts of a world that fog changes, as the player knows them. */
export function knownParts(world: World): Partial<World> {
  if (!hidesAnything(world)) return world.outcome ? withoutFog(world) : {};
  const { map, blight, sight } = world;
  const known = knownNodes(world);
  return {
    ruins: world.ruins.filter(({ found }) => found),
    factions: world.factions.map((faction) => knownFaction(world, faction)),
    territories: world.territories.map(({ id, tiles }) => ({
      id,
      tiles: tiles
        .filter((tile) => inSight(world, tile))
        .sort((first, second) => indexOf(map, first) - indexOf(map, second)),
    })),
    blight: blight && knownBlight(world, blight, sight),
    unseen: new UnseenFigures(world, known.nodes),
    ...known,
  };
}
