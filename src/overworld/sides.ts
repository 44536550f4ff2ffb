import { type Faction, NEUTRAL, PLAYER, type Stance, type WorldNode } from "./components.ts";
import { type EntityId, find, get } from "./store.ts";
import { seatIds, type World } from "./world.ts";

type Owned = Pick<WorldNode, "owner">;

/** It is mutual. A side is peaceful with itself. */
export function stanceOf(world: World, first: EntityId, second: EntityId): Stance {
  return get(world.sides, first).stances.find(({ side }) => side === second)?.stance ?? "peaceful";
}

export function setStance(world: World, first: EntityId, second: EntityId, stance: Stance): void {
  for (const [id, side] of [
    [first, second],
    [second, first],
  ] as const) {
    const row = get(world.sides, id);
    row.stances = [...row.stances.filter((held) => held.side !== side), { side, stance }];
  }
}

export function isPlayers(node: Owned | undefined): boolean {
  return node?.owner === PLAYER;
}

export function isNeutral(node: Owned | undefined): boolean {
  return node?.owner === NEUTRAL;
}

/** Whether the player can attack it: true of the threats and captured places of a hostile faction. */
export function isHostile(world: World, node: Owned): boolean {
  return stanceOf(world, PLAYER, node.owner) === "hostile";
}

export function hostileNodes(world: World): WorldNode[] {
  const hostile = world.sides.map(({ id }) => id).filter((owner) => isHostile(world, { owner }));
  return world.nodes.filter(({ owner }) => hostile.includes(owner));
}

/** The hostile threats that are no seat. */
export function lesserThreats(world: World): WorldNode[] {
  const seats = seatIds(world);
  return hostileNodes(world).filter(({ id, category }) => category === "threat" && !seats.includes(id));
}

export function factionHolding(world: World, node: Owned): Faction | undefined {
  return find(world.factions, node.owner);
}
