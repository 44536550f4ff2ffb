import { EIGHT_WAYS, type Point } from "../../core/grid.ts";
import { sumBy } from "../../core/numbers.ts";
import type { Emit } from "../../core/rules.ts";
import { LARGEST_SIDE } from "../../maps/terrain.ts";
import { WHOLE_LEVEL, type WorldNode } from "../components.ts";
import type { WorldEvent } from "../events.ts";
import { figureOf, wholeFigureOf } from "../figures.ts";
import { nodeTypeOf, placeTypeOf } from "../setup.ts";
import { stanceOf } from "../sides.ts";
import { type EntityId, get } from "../store.ts";
import type { World } from "../world.ts";

/** Only this many of each relationship count. */
const STACK = 2;

const SQUARES_AROUND: readonly Point[] = [[0, 0], ...EIGHT_WAYS];

/** What one node does to the growth of a threat whose zone it overlaps. */
export interface Interaction {
  readonly node: WorldNode;
  readonly relationship: "synergy" | "competition" | "suppression";
  /** Added to the threat's growth multiplier. */
  readonly modifier: number;
  readonly distance: number;
}

/** Flat, because a tick compares each zone with all that are near. */
interface Zone {
  readonly node: WorldNode;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** A zone is a diamond: the tiles within this Manhattan distance. */
export function radiusOf(world: World, node: WorldNode): number {
  const own = nodeTypeOf(world.setup, node).radius + (node.category === "threat" ? node.intensity : 0);
  return wholeFigureOf(world, node.id, "radius", own);
}

function zoneOf(world: World, node: WorldNode): Zone {
  return { node, x: node.position[0], y: node.position[1], radius: radiusOf(world, node) };
}

function interaction(world: World, owner: EntityId, node: WorldNode, distance: number): Interaction {
  const { setup } = world;
  const { synergy, competition } = setup.influence;
  if (node.owner === owner) return { node, relationship: "synergy", modifier: synergy.growthBonus, distance };
  if (node.category === "threat" || stanceOf(world, owner, node.owner) === "rival")
    return { node, relationship: "competition", modifier: -competition.growthPenalty, distance };
  const suppression = figureOf(world, node.id, "suppression", placeTypeOf(setup, node.type).suppression);
  return { node, relationship: "suppression", modifier: -suppression, distance };
}

function outranks(first: Interaction, second: Interaction): boolean {
  const lead = Math.abs(first.modifier) - Math.abs(second.modifier);
  return lead > 0 || (lead === 0 && first.distance < second.distance);
}

/** The stack stays in order of rank. Of two equals, the one found first stays ahead. */
function keepIfStrong(stack: Interaction[], found: Interaction): void {
  let rank = stack.length;
  for (; rank > 0; rank--) {
    const held = stack[rank - 1];
    if (!held || !outranks(found, held)) break;
    if (rank < STACK) stack[rank] = held;
  }
  if (rank < STACK) stack[rank] = found;
}

function strongestInteractions(world: World, zones: readonly Zone[], own: Zone): Interaction[] {
  const stacks: Record<Interaction["relationship"], Interaction[]> = {
    synergy: [],
    competition: [],
    suppression: [],
  };
  const { x, y, radius, node } = own;
  for (const zone of zones) {
    const distance = Math.abs(zone.x - x) + Math.abs(zone.y - y);
    if (distance > zone.radius + radius || zone.node === node) continue;
    const found = interaction(world, node.owner, zone.node, distance);
    keepIfStrong(stacks[found.relationship], found);
  }
  return [...stacks.synergy, ...stacks.competition, ...stacks.suppression];
}

/** The nodes that speed or slow a threat: the strongest two of each relationship, the nearest among equals. */
export function interactionsOf(world: World, threat: WorldNode): Interaction[] {
  const zones = world.nodes.map((node) => zoneOf(world, node));
  return strongestInteractions(world, zones, zoneOf(world, get(world.nodes, threat.id)));
}

export function netModifierOf(interactions: readonly Interaction[]): number {
  const net = 1 + sumBy(interactions, ({ modifier }) => modifier);
  return Math.max(0, Math.round(net * WHOLE_LEVEL) / WHOLE_LEVEL);
}

/** Sorts zones into squares so wide that a zone can overlap only those in its own square and the eight around. */
function neighbourhoods(zones: readonly Zone[]): (zone: Zone) => Zone[] {
  const side = 2 * zones.reduce((widest, { radius }) => Math.max(widest, radius), 1);
  const squareOf = (x: number, y: number) => Math.floor(y / side) * 2 * LARGEST_SIDE + Math.floor(x / side);
  const around = new Map<number, Zone[]>();
  for (const zone of zones) {
    for (const step of SQUARES_AROUND) {
      const square = squareOf(zone.x + step[0] * side, zone.y + step[1] * side);
      const gathered = around.get(square) ?? [];
      if (gathered.push(zone) === 1) around.set(square, gathered);
    }
  }
  return ({ x, y }) => around.get(squareOf(x, y)) ?? [];
}

/** Each threat's net modifier as things stand, in order of id. */
export function netModifiersOf(world: World): Map<EntityId, number> {
  const zones = world.nodes.map((node) => zoneOf(world, node));
  const near = neighbourhoods(zones);
  const nets = new Map<EntityId, number>();
  for (const zone of zones) {
    if (zone.node.category === "threat")
      nets.set(zone.node.id, netModifierOf(strongestInteractions(world, near(zone), zone)));
  }
  return nets;
}

export function updateInfluence(world: World, emit?: Emit<WorldEvent>): void {
  for (const [id, net] of netModifiersOf(world)) {
    const growth = get(world.growth, id);
    if (net === growth.netModifier) continue;
    emit?.({
      type: "influence_changed",
      node: { ...get(world.nodes, id) },
      from: growth.netModifier,
      to: net,
    });
    growth.netModifier = net;
  }
}
