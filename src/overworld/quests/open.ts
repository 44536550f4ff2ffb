import { indexOf, samePoint } from "../../core/grid.ts";
import { bestBy } from "../../core/order.ts";
import { pickWeighted, type Random } from "../../core/random.ts";
import type { Emit } from "../../core/rules.ts";
import { filledIn } from "../../core/words.ts";
import { Pathfinder, UNREACHED } from "../../maps/paths.ts";
import type { Reward, WorldNode } from "../components.ts";
import { named, type WorldEvent } from "../events.ts";
import { settingOf } from "../figures.ts";
import type { QuestTemplate } from "../files/quests.ts";
import { reveal } from "../fog/watch.ts";
import { drawGift, nextStoryDraws } from "../gifts.ts";
import { factionHolding, isNeutral, lesserThreats } from "../sides.ts";
import { find, get } from "../store.ts";
import { squadsOf, turnOf, type World } from "../world.ts";
import { CALLS, type Call } from "./calls.ts";
import { templateOf } from "./queries.ts";
import type { Quest } from "./state.ts";

/**
 * Gives the turns, this one included, in which the quickest commander with a squad could be at a node. No march of
 * more than `horizon` turns is looked for.
 */
function marchesOf(world: World, horizon: number): (node: WorldNode) => number {
  const { map } = world;
  const finder = new Pathfinder(map, 8);
  // A defence that is about to be fought is its commander's encounter for the turn.
  const besieged = world.raids.flatMap(({ arrival, target }) =>
    arrival <= world.tick ? get(world.nodes, target) : [],
  );
  const marches = world.commanders
    .filter(({ id }) => squadsOf(world, id).length > 0)
    .map(({ id, position, movesLeft }) => {
      const defends = besieged.some((place) => samePoint(place.position, position));
      const movement = settingOf(world, id, "movement");
      const farthest = movesLeft + (horizon - 1) * movement;
      const steps = finder.distances(map.walkable, [indexOf(map, position)], farthest).slice();
      return (node: WorldNode) => {
        const far = steps[indexOf(map, node.position)] ?? UNREACHED;
        const later = Math.ceil(Math.max(0, far - movesLeft) / movement);
        return far === UNREACHED ? Number.POSITIVE_INFINITY : 1 + Math.max(later, Number(defends));
      };
    });
  return (node) => marches.reduce((least, march) => Math.min(least, march(node)), Number.POSITIVE_INFINITY);
}

const keyOf = ({ kind }: QuestTemplate, { target, raid }: Call) => `${kind} ${(raid ?? target).id}`;

function isFresh(world: World, template: QuestTemplate, call: Call): boolean {
  const isTaken = ({ target, place, reward }: Quest) =>
    target?.id === call.target.id || (!reward && place === call.place?.id);
  return !world.questsAsked.includes(keyOf(template, call)) && !world.quests.some(isTaken);
}

function rewardOf(
  world: World,
  { reward, gold }: QuestTemplate,
  call: Call,
  random: Random,
): Reward | undefined {
  if (reward === "place" && isNeutral(call.place)) return undefined;
  const gift = reward === "place" || reward === "gold" ? undefined : drawGift(world, reward, random);
  return gift ?? { kind: "purse", gold };
}

function questOf(world: World, template: QuestTemplate, call: Call, turns: number, random: Random): Quest {
  const { target, place, patron, raid, rumour } = call;
  const faction = patron ?? find(world.factions, raid?.faction ?? 0) ?? factionHolding(world, target);
  const names = { place: (place ?? target).name, target: target.name, faction: faction?.name ?? "" };
  const reward = rewardOf(world, template, call, random);
  return {
    template: template.id,
    name: filledIn(template.name, names),
    text: filledIn(template.text, names),
    at: rumour ?? target.position,
    ...(!rumour && { target: named(target) }),
    ...(place && { place: place.id }),
    ...(faction && { faction: faction.id }),
    ...(raid && { raid: raid.id }),
    lastTurn: raid ? raid.arrival : turnOf(world) + turns - 1 + template.spareTurns,
    ...(reward && { reward }),
  };
}

function nearestCall(calls: readonly Call[], turnsTo: (node: WorldNode) => number) {
  const call = bestBy(calls, ({ target }) => -turnsTo(target));
  return call && { call, turns: turnsTo(call.target) };
}

/** One new quest, if it is time, there is room, and the world calls for one that a commander could reach. */
export function openQuest(world: World, emit?: Emit<WorldEvent>): void {
  const { every, mostOpen, templates } = world.setup.quests;
  if (templates.length === 0 || world.tick < world.nextQuest || world.quests.length >= mostOpen) return;
  const random = nextStoryDraws(world);
  const turnsTo = marchesOf(world, Math.max(...templates.map(({ within }) => within)));
  const inReach = lesserThreats(world).filter((threat) => Number.isFinite(turnsTo(threat)));
  const openKinds = world.quests.map((quest) => templateOf(world, quest).kind);
  const possible = templates.flatMap((template) => {
    if (openKinds.includes(template.kind)) return [];
    const threats = inReach.filter((threat) => turnsTo(threat) <= template.within);
    const calls = CALLS[template.kind](world, threats, random).filter((call) =>
      isFresh(world, template, call),
    );
    // Any commander can send a squad to a garrison, from anywhere.
    const isDefence = calls.some(({ raid }) => raid);
    const nearest = nearestCall(calls, isDefence ? marchesOf(world, Number.POSITIVE_INFINITY) : turnsTo);
    const within = isDefence ? Number.MAX_SAFE_INTEGER : template.within;
    return nearest && nearest.turns <= within ? { template, ...nearest } : [];
  });
  const chosen = pickWeighted(random, possible, ({ template }) => template.weight);
  if (!chosen) return;
  const { template, call, turns } = chosen;
  const quest = questOf(world, template, call, turns, random);
  world.quests = [...world.quests, quest];
  world.questsAsked = [...world.questsAsked, keyOf(template, call)];
  world.nextQuest = world.tick + every;
  if (quest.target) reveal(world, quest.target.id, emit);
  emit?.({ type: "quest_opened", name: quest.name, tile: quest.at, lastTurn: quest.lastTurn });
}
