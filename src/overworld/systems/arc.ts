import { createRandom, deriveSeed, pick } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { shapeOf } from "../blight/pace.ts";
import type { Faction, WorldNode } from "../components.ts";
import { enemiesOf, hasTruce } from "../diplomacy/relations.ts";
import { cappedIntensity } from "../entities.ts";
import { named, type WorldEvent } from "../events.ts";
import { addModifiers } from "../figures.ts";
import { mutationsOf } from "../mutations.ts";
import { type EntityId, get, put } from "../store.ts";
import { isSeat, threatsOfFaction, type World } from "../world.ts";
import { raiseIntensity } from "./growth.ts";
import { announceRaid, raidOrigin } from "./raids.ts";

export function seatOf(world: World, faction: EntityId): WorldNode | undefined {
  return threatsOfFaction(world, faction).find(({ id }) => isSeat(world, id));
}

/** No mutation comes twice in a campaign, and none gives a faction the shape that it has. */
export function mutate(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  const taken = world.mutations.flatMap(({ gained }) => gained);
  const fresh = world.setup.mutations.filter(
    ({ id, shape }) => !taken.includes(id) && shape !== shapeOf(world, faction),
  );
  if (fresh.length === 0) return;
  const { id, name, modifiers } = pick(createRandom(deriveSeed(world.mutationSeed, taken.length)), fresh);
  put(world.mutations, {
    id: faction.id,
    gained: [...mutationsOf(world, faction.id).map((own) => own.id), id],
  });
  addModifiers(world, faction.id, modifiers);
  emit?.({ type: "faction_mutated", faction: named(faction), mutation: id, name });
}

/** The one enemy that is left, if nothing keeps it from marching and it has not set out. */
export function dueToMarch(world: World): Faction | undefined {
  const [faction, another] = enemiesOf(world);
  if (!world.setup.blight.arc.enabled || !faction || another) return undefined;
  return hasTruce(world, faction.id) || world.raids.some(({ boss }) => boss) ? undefined : faction;
}

/** The last enemy of several marches on the home town, once any truce with it is over. */
export function marchIfLast(world: World, emit?: Emit<WorldEvent>): void {
  const faction = dueToMarch(world);
  const seat = faction && seatOf(world, faction.id);
  if (!faction || !seat) return;
  const { marchTurns } = world.setup.blight.arc;
  const target = get(world.nodes, world.home);
  const origin = raidOrigin(world, faction.id)(target) ?? seat.position;
  const pressure = world.setup.difficulty.overworldPressure;
  const intensity = cappedIntensity(world, Math.round(seat.intensity * pressure));
  announceRaid(world, faction, { target, origin, intensity, turns: marchTurns, boss: true }, emit);
}

/** After a faction has collapsed, each enemy that is left grows fiercer. */
export function rallySurvivors(world: World, emit?: Emit<WorldEvent>): void {
  for (const faction of enemiesOf(world)) {
    const seat = seatOf(world, faction.id);
    mutate(world, faction, emit);
    for (let gained = 0; seat && gained < world.setup.blight.arc.seatGain; gained++)
      raiseIntensity(world, seat, emit);
  }
  marchIfLast(world, emit);
}
