import { takeCensus } from "../census.ts";
import type { Named, NodeCopy, WorldEvent } from "../events.ts";
import type { World } from "../world.ts";
import { inSight, reportAge } from "./sight.ts";
import { hidesAnything, knownParts } from "./view.ts";

type EventOf<Type> = WorldEvent & { type: Type };

type Telling<Type> = (event: EventOf<Type>, world: World) => WorldEvent | undefined;

const always = (event: WorldEvent) => event;

const atNode = (event: WorldEvent & { node: NodeCopy }, world: World) =>
  inSight(world, event.node.position) ? event : undefined;

const atTile: Telling<"faction_expanded" | "faction_retreated"> = (event, world) =>
  inSight(world, event.tile) ? event : undefined;

const ofWatchedFaction = (event: WorldEvent & { faction: Named }, world: World) =>
  reportAge(world, event.faction.id) === 0 ? event : undefined;

/** What the player learns of each kind of event. */
const TELLINGS: { [Type in WorldEvent["type"]]: Telling<Type> } = {
  commander_moved: always,
  commander_recruited: always,
  commander_recovered: always,
  spell_learned: always,
  reward_offered: always,
  reward_taken: always,
  relic_gained: always,
  perk_picked: always,
  boon_acted: always,
  squad_mustered: always,
  squad_changed: always,
  squad_renamed: always,
  unit_hired: always,
  garrison_assigned: always,
  garrison_removed: always,
  place_built: always,
  place_claimed: always,
  place_captured: always,
  place_retaken: always,
  place_freed: always,
  place_cut_off: always,
  place_relieved: always,
  land_scouted: always,
  threat_sighted: always,
  threat_missed: always,
  threat_spawned: ({ from, ...event }, world) =>
    atNode(from && inSight(world, from) ? { ...event, from } : event, world),
  threat_evolved: atNode,
  threat_destroyed: atNode,
  influence_changed: atNode,
  faction_garrisoned: atNode,
  faction_expanded: atTile,
  faction_retreated: atTile,
  intent_changed: ofWatchedFaction,
  faction_fortified: ofWatchedFaction,
  faction_defeated: always,
  // A faction that has fallen has nothing left to hide.
  faction_collapsed: always,
  faction_mutated: always,
  raid_announced: always,
  raid_arrived: always,
  raid_repelled: always,
  raid_disbanded: always,
  blight_spread: always,
  blight_held_back: always,
  blight_washed: always,
  trail_washed: always,
  war_escalated: always,
  quest_opened: always,
  quest_done: always,
  quest_ended: always,
  place_joined: always,
  ruin_found: always,
  ruin_empty: always,
  scene_opened: always,
  scene_answered: always,
  disposition_changed: always,
  deal_made: always,
  truce_ended: always,
  feud_ended: always,
  ultimatum_given: always,
  ultimatum_refused: always,
  ultimatum_withdrawn: always,
  factions_clashed: always,
  threat_weakened: atNode,
  turn_ended(event, world) {
    const { threats, factions } = takeCensus({ ...world, ...knownParts(world) });
    return { ...event, census: { ...event.census, threats, factions } };
  },
  game_ended: always,
};

function tell<Type extends WorldEvent["type"]>(type: Type, event: EventOf<Type>, world: World) {
  return TELLINGS[type](event, world);
}

/** What the player learns of an event that led to `world`, if anything. */
export function viewWorldEvent(world: World, event: WorldEvent): WorldEvent | undefined {
  return hidesAnything(world) ? tell(event.type, event, world) : event;
}
