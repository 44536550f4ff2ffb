import { chebyshev, indexOf, type Point, samePoint } from "../core/grid.ts";
import { preview } from "../core/rules.ts";
import { Pathfinder } from "../maps/paths.ts";
import { type Commander, PLAYER } from "../overworld/components.ts";
import { IN_SIGHT } from "../overworld/fog/memory.ts";
import { commanderSight, type Eye, forEachStretch, placeSight } from "../overworld/fog/sight.ts";
import { joinerOf, templateOf } from "../overworld/quests/queries.ts";
import { reachOf, routeOf } from "../overworld/systems/movement.ts";
import type { World } from "../overworld/world.ts";
import { isUndoable } from "./actions.ts";
import { type CampaignAction, type CampaignEvent, type CampaignState, campaignRules } from "./rules.ts";

/** Whether anything was found there or not: else the lack of an undo would itself tell. */
export function hasScouted(events: readonly CampaignEvent[]): boolean {
  return events.some(({ type }) => type === "land_scouted");
}

/** Whether an order would bring land into sight, and so could not be undone. A view gives the true answer. */
export function wouldScout(state: CampaignState, action: CampaignAction): boolean {
  if (!state.world.sight || !isUndoable(action)) return false;
  return hasScouted(preview(campaignRules, state, action).events);
}

/** The tiles in a commander's reach to which a move would scout. */
export function scoutingReach(world: World, commander: Commander): Point[] {
  const { map, sight } = world;
  if (!sight) return [];
  const radius = commanderSight(world, commander, "marchSight");
  const seesMore = (eye: Eye) => {
    let found = false;
    forEachStretch(map, eye, (start, end) => {
      for (let index = start; index < end && !found; index++)
        found = sight[index] !== IN_SIGHT && map.walkable[index] === 1;
    });
    return found;
  };
  const scouts = (at: Point) => seesMore({ at, radius });
  // A place that joins the player for a visit looks out at once.
  const joiners = world.quests.flatMap((quest) => {
    const place = templateOf(world, quest).kind === "visit" ? joinerOf(world, quest) : undefined;
    const joined = place && { ...world, nodes: [{ ...place, owner: PLAYER }] };
    return joined && seesMore({ at: place.position, radius: placeSight(joined, place) }) ? place : [];
  });
  const steps = new Pathfinder(map, 8).distances(
    map.walkable,
    [indexOf(map, commander.position)],
    commander.movesLeft,
  );
  const stepsTo = (at: Point) => steps[indexOf(map, at)] ?? 0;
  const reach = reachOf(world, commander);
  const lookouts = reach.filter(scouts);
  // Finding a route is dear, and few could lead over one of those tiles.
  const mayPass = (to: Point) => lookouts.some((at) => stepsTo(at) + chebyshev(at, to) <= stepsTo(to));
  return reach.filter(
    (to) =>
      lookouts.includes(to) ||
      joiners.some(({ position }) => samePoint(position, to)) ||
      (mayPass(to) && routeOf(world, commander, to)?.path.some(scouts)),
  );
}
