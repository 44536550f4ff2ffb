import { indexOf } from "../core/grid.ts";
import { Pathfinder, UNREACHED } from "../maps/paths.ts";
import { type Commander, NEUTRAL, PLAYER, type WorldNode } from "./components.ts";
import { figureOf, settingOf, wholeFigureOf } from "./figures.ts";
import type { PlaceType, ThreatType } from "./node-types.ts";
import { buildCost, claimPrice } from "./prices.ts";
import { placeTypeOf } from "./setup.ts";
import { hostileNodes } from "./sides.ts";
import type { EntityId } from "./store.ts";
import { turnsToEscalation } from "./systems/escalation.ts";
import { growthOutlook } from "./systems/growth.ts";
import { radiusOf } from "./systems/influence.ts";
import type { Route } from "./systems/movement.ts";
import { placeIncome, recoveryAt } from "./systems/upkeep.ts";
import type { World } from "./world.ts";

// Questions for the screens and the guide. Each is answered by the rule itself, if need be on an imagined world.

/** How many steps of a route lie behind the commander as each turn's march ends. */
export function stopsOn(world: World, commander: Commander, { path, stepsNow, turns }: Route): number[] {
  const movement = settingOf(world, commander.id, "movement");
  const stops = Array.from({ length: turns + 1 }, (_, turn) => stepsNow + turn * movement);
  return stops.map((step) => Math.min(step, path.length)).filter((step) => step > 0);
}

/** The threats and captured places that a commander can walk to, the shortest walk first. */
export function hostilesNear(world: World, commander: Commander): { node: WorldNode; steps: number }[] {
  const { map } = world;
  const distances = new Pathfinder(map, 8).distances(map.walkable, [indexOf(map, commander.position)]);
  return hostileNodes(world)
    .map((node) => ({ node, steps: distances[indexOf(map, node.position)] ?? UNREACHED }))
    .filter(({ steps }) => steps !== UNREACHED)
    .sort((first, second) => first.steps - second.steps || first.node.id - second.node.id);
}

/** After how many turns from its start the war escalates, each time that it does. */
export function escalationTurns(world: World, tick = 0): number[] {
  const wait = turnsToEscalation({ ...world, tick });
  return wait === undefined ? [] : [tick + wait, ...escalationTurns(world, tick + wait)];
}

function imagined(world: World, type: string, category: WorldNode["category"], owner: EntityId): WorldNode {
  const intensity = Number(category === "threat");
  return { id: world.nextId, type, category, name: "", owner, position: [0, 0], intensity };
}

/** How long a threat of this type takes over a level, with nothing near it. */
export function turnsToGrowAlone(world: World, type: ThreatType): number | undefined {
  const owner = world.factions.find(({ name }) => name === type.faction)?.id ?? NEUTRAL;
  const threat = imagined(world, type.id, "threat", owner);
  const growth = [{ id: threat.id, seat: false, progress: 0, netModifier: 1 }];
  return growthOutlook({ ...world, nodes: [threat], growth, commanders: [] }, threat).turnsToGrow;
}

/** A place's type with every figure as modifiers leave it. The income is what it would pay the player. */
export function placeOutlook(world: World, place: WorldNode, visitor: EntityId = PLAYER): PlaceType {
  const type = placeTypeOf(world.setup, place.type);
  const alone = { ...world, nodes: [place] };
  const { healing, mana } = recoveryAt(alone, place.position, visitor);
  return {
    ...type,
    cost: buildCost(world, type),
    claimPrice: claimPrice(world, place),
    income: placeIncome({ ...world, nodes: [{ ...place, owner: PLAYER }] }, place),
    radius: radiusOf(alone, place),
    suppression: figureOf(alone, place.id, "suppression", type.suppression),
    walls: figureOf(alone, place.id, "walls", type.walls),
    drill: wholeFigureOf(alone, place.id, "drill", type.drill),
    blessing: wholeFigureOf(alone, place.id, "blessing", type.blessing),
    healing: type.healing > 0 ? healing : 0,
    mana: type.mana > 0 ? mana : 0,
  };
}

/** The same for a place that the player would build now. */
export function newPlaceOutlook(world: World, type: PlaceType): PlaceType {
  return placeOutlook(world, imagined(world, type.id, type.category, PLAYER));
}
