import type { Forecast } from "../../bots/campaign/forecast.ts";
import { samePoint } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { capitalised, counted, percent } from "../../core/words.ts";
import { isBlighted } from "../../overworld/blight/front.ts";
import type { Commander, Faction, Intent, Raid, WorldNode } from "../../overworld/components.ts";
import { hasTruce } from "../../overworld/diplomacy/relations.ts";
import { reportAge } from "../../overworld/fog/sight.ts";
import type { PlaceType } from "../../overworld/node-types.ts";
import {
  firstLine,
  nextIntent,
  reliefOf,
  type Spread,
  surgeAfter,
  winAt,
} from "../../overworld/prospects.ts";
import type { WorldSetup } from "../../overworld/setup.ts";
import { get } from "../../overworld/store.ts";
import { escalationOf, turnsToEscalation } from "../../overworld/systems/escalation.ts";
import { routeOf } from "../../overworld/systems/movement.ts";
import { recoveryAt } from "../../overworld/systems/upkeep.ts";
import { nodeAt, type World } from "../../overworld/world.ts";
import { describeAge, describeLookout } from "./fog/words.ts";

export const INTENT_WORDS: Record<Intent, string> = {
  expand: "expanding",
  fortify: "fortifying",
  raid: "raiding",
  retreat: "retreating",
  idle: "regrouping",
};

const PLANS: Record<Intent, string> = {
  expand: "Will claim ground for new threats.",
  fortify: "Will dig in and post guards.",
  raid: "Will launch a raid.",
  retreat: "Will give up a claim.",
  idle: "Will lie low.",
};

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

export function describeGoal({ victory, blight }: WorldSetup): string {
  const conquest = blight.arc.enabled ? "every crowned seat" : "every threat";
  if (victory.kind === "survive") return `Hold out for ${victory.turns} turns, or destroy ${conquest}.`;
  return victory.kind === "defeat"
    ? `Defeat the ${victory.faction}.`
    : `Destroy ${conquest} before doom fills.`;
}

export function describeSpread({ takes, held, heldBack }: Spread): string {
  if (heldBack) return "Held back: takes nothing next turn.";
  if (takes === 0 && held > 0) return `Your line holds the ${counted(held, "tile")} it would take.`;
  const line = held > 0 ? `; your line holds ${held} more` : "";
  return `Takes ${takes > 0 ? counted(takes, "tile") : "nothing"} next turn${line}.`;
}

/** What the fall of this seat does to the other factions. */
export function describeSurvivors(world: World, seat: WorldNode): string {
  const { survivors } = winAt(world, seat);
  if (survivors === 0) return "";
  if (survivors === 1) return "The last faction grows fiercer, and marches on your home.";
  const surge = Math.round(10 * surgeAfter(world, seat)) / 10;
  const faster = world.blight && surge > 1 ? `, and spread about ${surge} times as fast` : "";
  return `The survivors grow fiercer${faster}.`;
}

/** When a march ends whose last steps are taken this many turns from now. */
export function describeArrival(turns: number): string {
  return `arrives ${turns > 1 ? `in ${turns} turns` : "next turn"}`;
}

export function describeRelief(world: World, commander: Commander, raid: Raid): string | undefined {
  if (samePoint(commander.position, get(world.nodes, raid.target).position) || raid.arrival <= world.tick)
    return undefined;
  const relief = reliefOf(world, commander, raid);
  if (relief === "in_time") return `${commander.name} can get there in time.`;
  const late = `${commander.name} ${relief === "just_late" ? "would arrive just after the raid" : "cannot get there in time"}.`;
  const others = world.commanders.filter((one) => reliefOf(world, one, raid) === "in_time");
  return others.length > 0 ? `${late} ${listed(others.map(({ name }) => name))} can be there in time.` : late;
}

export function describeMarch(world: World, commander: Commander): string | undefined {
  const { destination } = commander;
  const route = destination && routeOf(world, commander, destination);
  if (!route) return undefined;
  const goal = nodeAt(world, destination)?.name;
  const when = route.turns > 0 ? describeArrival(route.turns) : "within reach";
  return `${goal ? `To ${goal}` : "Marching"}, ${when}`;
}

/** Some commanders and relics let an army rest on blight all the same. */
export function isKeptFromRest(world: World, { id, position }: Commander): boolean {
  const { healing, mana } = recoveryAt(world, position, id);
  return isBlighted(world, position) && healing === 0 && mana === 0;
}

/** Its soonest raid, or else what it means to do. */
export function describePlan(world: World, faction: Faction): string {
  const raid = bestBy(
    world.raids.filter((launched) => launched.faction === faction.id),
    ({ arrival }) => -arrival,
  );
  const intent = nextIntent(faction);
  if (intent === "raid" && hasTruce(world, faction.id)) return "Will keep the truce.";
  const age = reportAge(world, faction.id);
  if (!raid && age === undefined) return "Its plans are unknown.";
  if (!raid && age) return `${capitalised(INTENT_WORDS[faction.intent])} when ${describeAge(age)}.`;
  if (!raid) return intent ? PLANS[intent] : "Is making new plans.";
  const turns = raid.arrival - world.tick;
  const when = turns > 0 ? `in ${counted(turns, "turn")}` : "now";
  return `${raid.boss ? "Its boss reaches" : "Raids"} ${get(world.nodes, raid.target).name} ${when}.`;
}

/** Empty in a war that never escalates. */
export function describeEscalation(world: World): string {
  const [level, turns] = [escalationOf(world), turnsToEscalation(world)];
  return [
    level > 0 && `New threats and raids come ${counted(level, "level")} higher.`,
    turns !== undefined && `The war escalates ${level > 0 ? "again " : ""}in ${counted(turns, "turn")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Wounds are not the whole cost of a defeat: a garrison whose keep falls is lost unhurt. */
export function describeForecast({ runs, winRate, healthLost, squadsLost }: Forecast): string {
  if (runs === 0) return "There is no squad to fight with.";
  const risk = squadsLost > 0 ? "; a defeat costs squads." : ".";
  if (winRate >= 0.5) return `Expect ${healthLost > 0 ? `to lose ${healthLost} health` : "no wounds"}${risk}`;
  if (squadsLost >= 0.5) return `Expect defeat, and to lose ${counted(Math.round(squadsLost), "squad")}.`;
  return `Expect defeat${healthLost > 0 ? `, and to lose ${healthLost} health` : ""}${risk}`;
}

/** What a type of place does for its garrison. */
export function defencesOf({ walls, drill }: PlaceType): string[] {
  return [
    walls > 0 && `Walls: a full garrison takes ${counted(walls, "level")} off a raid`,
    drill > 0 && `Drill: its garrison gains ${drill} experience a turn`,
  ].filter((defence) => defence !== false);
}

/** What a type of place does, apart from its income. */
export function usesOf(world: World, type: PlaceType): string[] {
  const line = firstLine(world, type.id);
  const { healing, mana, blessing, hires, teaches, suppression, radius } = type;
  return [
    line !== undefined && `Manned, it holds a line against blight, ${counted(line, "tile")} out`,
    healing > 0 && `Heals ${percent(healing)} a turn`,
    mana > 0 && `Restores ${mana} mana a turn`,
    blessing > 0 &&
      `Blessing: while it is yours, all commanders gain ${blessing} mana a turn, even on blight`,
    hires && "Hires out units",
    teaches && "Teaches spells",
    suppression > 0 && `Slows threats by ${percent(suppression)}, reach ${radius}`,
    ...defencesOf(type),
    describeLookout(world, type.id),
  ].filter((use) => use !== false);
}
