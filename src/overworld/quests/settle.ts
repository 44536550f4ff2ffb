import type { Emit } from "../../core/rules.ts";
import { isCutOff } from "../blight/front.ts";
import { type Faction, PLAYER } from "../components.ts";
import { heed, isAlly } from "../diplomacy/relations.ts";
import type { WorldEvent } from "../events.ts";
import type { QuestKind } from "../files/quests.ts";
import { isKnown } from "../fog/sight.ts";
import { updateSight } from "../fog/watch.ts";
import { addOffer } from "../gifts.ts";
import { factionHolding } from "../sides.ts";
import { type EntityId, find, get, remove } from "../store.ts";
import { seatOf } from "../systems/arc.ts";
import { keepsakeAt } from "../wares.ts";
import { commanderAt, turnOf, type World } from "../world.ts";
import { describeQuestReward, joinerOf, paymentOf, templateOf } from "./queries.ts";
import type { Quest } from "./state.ts";

/** An encounter that has just been won: at a node, or against a raid. */
export type Win = { readonly node: EntityId } | { readonly raid: EntityId };

/** `true` once it is done, and the reason once it cannot be. */
type Judge = (world: World, quest: Quest, win?: Win) => true | string | undefined;

function warEnded(world: World, { id, name, alive }: Faction): string | undefined {
  if (!alive) return `the ${name} are no more`;
  return isAlly(world, id) ? `the ${name} are your allies now` : undefined;
}

const winAtTarget: Judge = (world, { target }, win) => {
  if (win && "node" in win && win.node === target?.id) return true;
  const node = find(world.nodes, target?.id ?? 0);
  const faction = node && factionHolding(world, node);
  if (!node) return `${target?.name} fell with its faction`;
  if (!faction) return `${node.name} has been given up without a fight`;
  return warEnded(world, faction);
};

const JUDGES: Record<QuestKind, Judge> = {
  threatened: winAtTarget,
  retake: winAtTarget,
  break_seat: winAtTarget,
  escort: winAtTarget,
  purge: winAtTarget,
  relieve: (world, quest, win) =>
    !isCutOff(world, get(world.nodes, quest.place ?? 0)) || winAtTarget(world, quest, win),
  bounty(world, quest, win) {
    const patron = get(world.factions, quest.faction ?? 0);
    return patron.alive ? winAtTarget(world, quest, win) : warEnded(world, patron);
  },
  hold(world, { raid, target }, win) {
    if (win && "raid" in win && win.raid === raid) return true;
    if (get(world.nodes, target?.id ?? 0).owner !== PLAYER) return `${target?.name} has fallen`;
    return find(world.raids, raid ?? 0) ? undefined : "the raid has been called off";
  },
  find_seat(world, quest) {
    const faction = get(world.factions, quest.faction ?? 0);
    // A view lacks the seat until it is found.
    const seat = seatOf(world, faction.id);
    return seat && isKnown(world, seat.id) ? true : warEnded(world, faction);
  },
  visit(world, { target, at }) {
    if (commanderAt(world, at)) return true;
    return factionHolding(world, get(world.nodes, target?.id ?? 0)) && `${target?.name} has fallen`;
  },
};

function reward(world: World, quest: Quest, emit?: Emit<WorldEvent>): void {
  const { kind } = templateOf(world, quest);
  const source = { from: quest.name, gift: "quest" } as const;
  const place = joinerOf(world, quest);
  emit?.({ type: "quest_done", name: quest.name, tile: quest.at, reward: describeQuestReward(world, quest) });
  if (kind === "bounty") heed(world, get(world.factions, quest.faction ?? 0), { own: "bounty" }, emit);
  if (!place) {
    addOffer(world, source, paymentOf(world, quest), emit);
    return;
  }
  const relic = keepsakeAt(world, place);
  place.owner = PLAYER;
  remove(world.keepsakes, place.id);
  emit?.({ type: "place_joined", node: { ...place } });
  updateSight(world, emit);
  if (relic) addOffer(world, source, { kind: "relic", id: relic.id }, emit);
}

/** Pays the quests that are done, and ends those that no longer can be. */
export function settleQuests(world: World, emit?: Emit<WorldEvent>, win?: Win): void {
  for (const quest of world.quests) {
    const isLate = !quest.raid && turnOf(world) > quest.lastTurn;
    const verdict =
      JUDGES[templateOf(world, quest).kind](world, quest, win) ?? (isLate && "its time has run out");
    if (!verdict) continue;
    world.quests = world.quests.filter((open) => open !== quest);
    if (verdict === true) reward(world, quest, emit);
    else emit?.({ type: "quest_ended", name: quest.name, tile: quest.at, reason: verdict });
  }
}
