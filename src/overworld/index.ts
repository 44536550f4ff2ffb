/**
 * The overworld: tables of components, the systems that change them, and questions that change nothing.
 * Fighting is not here: `encroach/campaign` joins this world to battles and purges.
 *
 * ```ts
 * const world = newWorld(campaignSetup(pack).world, 7);
 * endTurn(world);
 * console.log(formatWorld(world), doomOf(world).value);
 * ```
 */
export { isCutOff } from "./blight/front.ts";
export { blightOf, blightOutlook, type ThreatOutlook } from "./blight/outlook.ts";
export { takeCensus } from "./census.ts";
export type { Commander, Faction, Intent, Raid, Stance, WorldNode } from "./components.ts";
export { NEUTRAL, PLAYER } from "./components.ts";
export type { OverworldContent } from "./content.ts";
export { termsOf } from "./diplomacy/queries.ts";
export { isAlly, truceTurnsLeft } from "./diplomacy/relations.ts";
export { ultimatumsOf } from "./diplomacy/ultimatums.ts";
export type { Census, WorldEvent } from "./events.ts";
export { figureOf, settingOf } from "./figures.ts";
export { inSight, isKnown, reportAge, turnsUnseen } from "./fog/sight.ts";
export { mutationsOf } from "./mutations.ts";
export { newWorld } from "./new-world.ts";
export type { PlaceType, ThreatType } from "./node-types.ts";
export { formatWorld, parseWorld } from "./notation.ts";
export { placementTiles } from "./orders/building.ts";
export { checkOrder } from "./orders/check-order.ts";
export type { Order, WorldRejection } from "./orders/order.ts";
export { musterPrice } from "./prices.ts";
export { describeQuestReward, describeTask } from "./quests/queries.ts";
export { consequencesOf, sceneWaiting, toldScene } from "./scenes/queries.ts";
export { factionTypeOf, nodeTypeOf, type Victory, type WorldSetup } from "./setup.ts";
export { factionHolding, isHostile, stanceOf } from "./sides.ts";
export { type EntityId, find } from "./store.ts";
export { type Doom, doomOf, doomTrend } from "./systems/doom.ts";
export { escalationOf, turnsToEscalation } from "./systems/escalation.ts";
export { type GrowthOutlook, growthOutlook } from "./systems/growth.ts";
export { type Interaction, radiusOf } from "./systems/influence.ts";
export { type Route, reachOf, routeOf } from "./systems/movement.ts";
export { defendersOf, raidIntensity, raidTarget } from "./systems/raids.ts";
export { endTurn } from "./systems/turn.ts";
export { incomeOf, recoveryAt, servicesAt } from "./systems/upkeep.ts";
export {
  commanderAt,
  isSeat,
  nodeAt,
  playerPlaces,
  squadsOf,
  territoryOf,
  threatsOf,
  traitOf,
  turnOf,
  type World,
} from "./world.ts";
