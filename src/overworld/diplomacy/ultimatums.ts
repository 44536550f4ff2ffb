import { chebyshev } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import type { Emit } from "../../core/rules.ts";
import type { Faction } from "../components.ts";
import { cappedIntensity } from "../entities.ts";
import { named, type WorldEvent } from "../events.ts";
import { isHostile, isPlayers } from "../sides.ts";
import { get } from "../store.ts";
import { announceRaid, raidIntensity, raidOrigin, warningOf } from "../systems/raids.ts";
import { playerPlaces, turnOf, type World } from "../world.ts";
import { priceOf } from "./prices.ts";
import { bargainerOf, enemiesOf, heed } from "./relations.ts";
import type { Ultimatum } from "./state.ts";

/** Those that wait for an answer. */
export function ultimatumsOf(world: World): (Ultimatum & { faction: Faction })[] {
  if (world.outcome) return [];
  return world.relations.flatMap(({ id, ultimatum }) =>
    ultimatum ? { ...ultimatum, faction: get(world.factions, id) } : [],
  );
}

/** The faction that likes the player least gives one, unless it has a raid on the way or is the last. */
export function giveUltimatum(world: World, emit?: Emit<WorldEvent>): void {
  const { firstTurn, every, turns, wrath } = world.setup.diplomacy.ultimatums;
  const enemies = enemiesOf(world);
  if (turnOf(world) < firstTurn || world.tick < world.nextUltimatum || enemies.length < 2) return;
  const willing = enemies.filter(
    (faction) =>
      bargainerOf(world, faction)?.demands &&
      isHostile(world, { owner: faction.id }) &&
      !get(world.relations, faction.id).ultimatum &&
      !world.raids.some((raid) => raid.faction === faction.id),
  );
  const faction = bestBy(willing, ({ id }) => -get(world.relations, id).disposition);
  if (!faction) return;
  const originFor = raidOrigin(world, faction.id);
  const target = bestBy(
    playerPlaces(world),
    (place) => -chebyshev(originFor(place) ?? place.position, place.position),
  );
  if (!target) return;
  const price = priceOf(world, faction, "tribute");
  const intensity = cappedIntensity(world, raidIntensity(world, faction) + wrath);
  get(world.relations, faction.id).ultimatum = {
    until: world.tick + turns,
    price,
    target: target.id,
    intensity,
  };
  world.nextUltimatum = world.tick + every;
  emit?.({ type: "ultimatum_given", faction: named(faction), node: { ...target }, price, intensity, turns });
}

export function withdrawUltimatum(world: World, faction: Faction, emit?: Emit<WorldEvent>): void {
  const relation = get(world.relations, faction.id);
  if (relation.ultimatum) emit?.({ type: "ultimatum_withdrawn", faction: named(faction) });
  relation.ultimatum = undefined;
}

/** The raid sets out at once: for the home town, if the place that was named has been lost since. */
export function defy(world: World, faction: Faction, ultimatum: Ultimatum, emit?: Emit<WorldEvent>): void {
  get(world.relations, faction.id).ultimatum = undefined;
  emit?.({ type: "ultimatum_refused", faction: named(faction) });
  heed(world, faction, { own: "defied" }, emit);
  const threatened = get(world.nodes, ultimatum.target);
  const target = isPlayers(threatened) ? threatened : get(world.nodes, world.home);
  const origin = raidOrigin(world, faction.id)(target) ?? target.position;
  const turns = warningOf(world, faction, target, origin);
  announceRaid(world, faction, { target, origin, intensity: ultimatum.intensity, turns, boss: false }, emit);
}
