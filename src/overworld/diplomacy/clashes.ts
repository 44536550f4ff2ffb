import { type Point, pointAt } from "../../core/grid.ts";
import { scramble } from "../../core/hash.ts";
import type { Emit } from "../../core/rules.ts";
import { isSpared } from "../blight/lines.ts";
import { CLEAN, restained, stainedRuns } from "../blight/stains.ts";
import { named, type WorldEvent } from "../events.ts";
import { type EntityId, get } from "../store.ts";
import { nodeAt, type World } from "../world.ts";

/** One side of a tile of `faction`'s blight, on which that of `rival` lies. `across` stains that other tile. */
interface Contact {
  readonly faction: EntityId;
  readonly rival: EntityId;
  readonly tile: number;
  readonly across: EntityId;
}

function contactsOf(world: World): Contact[] {
  const { blight, map, nodes } = world;
  if (!blight || world.relations.length === 0) return [];
  const { stains } = blight;
  const { width } = map;
  const owners = new Map<EntityId, EntityId>();
  for (const { id, owner } of nodes) owners.set(id, owner);
  // Under fog, a view names the faction where it does not know the threat.
  const ownerOf = (stainer: EntityId) => owners.get(stainer) ?? stainer;
  const contacts: Contact[] = [];
  const touch = (faction: EntityId, tile: number, beside: number) => {
    const across = stains[beside] ?? CLEAN;
    if (across === CLEAN || across === stains[tile]) return;
    const rival = ownerOf(across);
    if (rival !== faction) contacts.push({ faction, rival, tile, across });
  };
  for (const { threat, start, end } of stainedRuns(blight)) {
    const faction = ownerOf(threat);
    if (start % width > 0) touch(faction, start, start - 1);
    if (end % width > 0) touch(faction, end - 1, end);
    for (let tile = start; tile < end; tile++) {
      if (tile >= width) touch(faction, tile, tile - width);
      if (tile + width < stains.length) touch(faction, tile, tile + width);
    }
  }
  return contacts;
}

/** Where two factions' blights touch: the tiles of `faction` that lie beside those of `rival`. Each pair comes once. */
export function bordersOf(world: World): { faction: EntityId; rival: EntityId; tiles: Point[] }[] {
  const contacts = contactsOf(world);
  return world.factions.flatMap(({ id: faction }) =>
    world.factions.flatMap(({ id: rival }) => {
      const own = contacts.filter((contact) => contact.faction === faction && contact.rival === rival);
      const tiles = [...new Set(own.map(({ tile }) => tile))].map((tile) => pointAt(world.map, tile));
      return faction < rival && tiles.length > 0 ? { faction, rival, tiles } : [];
    }),
  );
}

/** Whoever has been set on the other, or else the stronger. */
function prevails(world: World, faction: EntityId, over: EntityId): boolean {
  const isSetOn = (first: EntityId, second: EntityId) => get(world.relations, first).feud?.rival === second;
  if (isSetOn(faction, over) !== isSetOn(over, faction)) return isSetOn(faction, over);
  return get(world.factions, faction).strength > get(world.factions, over).strength;
}

/** Factions that meet fight: the winner takes tiles along the border, and spends 1 strength on it. */
export function clash(world: World, emit?: Emit<WorldEvent>): void {
  const { clashTiles } = world.setup.diplomacy;
  const lost =
    clashTiles > 0 ? contactsOf(world).filter(({ faction, rival }) => prevails(world, rival, faction)) : [];
  const gone = new Set<number>();
  for (const winner of lost.length > 0 ? world.factions : []) {
    for (const loser of world.factions) {
      const open = lost.filter(
        ({ faction, rival, tile }) => faction === loser.id && rival === winner.id && !gone.has(tile),
      );
      const taken = [...new Map(open.map((contact) => [contact.tile, contact])).values()]
        .filter(({ tile }) => {
          const at = pointAt(world.map, tile);
          return !nodeAt(world, at) && !isSpared(world, winner.id, at);
        })
        .sort((first, second) => scramble(first.tile) - scramble(second.tile))
        .slice(0, clashTiles);
      if (taken.length === 0) continue;
      for (const { tile } of taken) gone.add(tile);
      world.blight &&= restained(
        world.blight,
        taken.map(({ tile, across }) => ({ threat: across, tiles: [tile] })),
      );
      winner.strength = Math.max(0, winner.strength - 1);
      const tiles = taken.map(({ tile }) => pointAt(world.map, tile));
      emit?.({ type: "factions_clashed", faction: named(winner), rival: named(loser), tiles });
    }
  }
}
