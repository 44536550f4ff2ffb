import { plus } from "../../army/resources.ts";
import type { Emit } from "../../core/rules.ts";
import { takeCensus } from "../census.ts";
import { keepUpRelations } from "../diplomacy/upkeep.ts";
import type { WorldEvent } from "../events.ts";
import { settingOf } from "../figures.ts";
import { renewSight, updateSight } from "../fog/watch.ts";
import { openQuest } from "../quests/open.ts";
import { settleQuests } from "../quests/settle.ts";
import { passScene } from "../scenes/consequences.ts";
import { openRoadScene } from "../scenes/open.ts";
import type { World } from "../world.ts";
import { rootNewThreats, spreadBlight, washTrail } from "./blight.ts";
import { escalationOf, turnsToEscalation } from "./escalation.ts";
import { updateFactions } from "./factions.ts";
import { growThreats } from "./growth.ts";
import { updateInfluence } from "./influence.ts";
import { followOrders } from "./movement.ts";
import { landRaids } from "./raids.ts";
import { incomeOf, recover } from "./upkeep.ts";
import { checkVictory } from "./victory.ts";

/** Advances the world by one tick. If `arrivedRaid` then gives a raid, it waits for its defence to be fought. */
export function endTurn(world: World, emit?: Emit<WorldEvent>): void {
  const trails = followOrders(world, emit);
  updateSight(world, emit, trails);
  const firstNew = world.nextId;
  const escalates = turnsToEscalation(world) === 1;
  world.tick++;
  if (escalates) emit?.({ type: "war_escalated", level: escalationOf(world) });
  renewSight(world, emit);
  updateInfluence(world, emit);
  spreadBlight(world, emit);
  // Washed any sooner, they would turn the blight from the tiles that were hatched.
  for (const trail of trails) washTrail(world, trail, emit);
  passScene(world, emit);
  settleQuests(world, emit);
  growThreats(world, emit);
  updateFactions(world, emit);
  rootNewThreats(world);
  keepUpRelations(world, emit);

  const income = incomeOf(world);
  world.stock = plus(world.stock, income);
  recover(world, emit);
  for (const commander of world.commanders) {
    commander.movesLeft = settingOf(world, commander.id, "movement");
    commander.hasFought = false;
  }
  world.fatigue = [];
  world.extraFights = [];

  landRaids(world, emit);
  // What has risen in sight has been told of, and is no discovery.
  updateSight(world, emit && ((event) => event.type === "threat_sighted" || emit(event)));
  emit?.({ type: "turn_ended", income, census: takeCensus(world) });
  checkVictory(world, emit);
  if (world.outcome) return;
  const alarmed = world.raids.some(({ id, arrival }) => id >= firstNew || arrival <= world.tick);
  // At an alarm commanders wait, so that the player can send them elsewhere with all their moves.
  const marches = alarmed ? [] : followOrders(world, emit);
  for (const trail of marches) washTrail(world, trail, emit);
  if (marches.length > 0) updateSight(world, emit, marches);
  settleQuests(world, emit);
  openQuest(world, emit);
  openRoadScene(world, emit);
}
