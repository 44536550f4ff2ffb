import type { Change } from "../../core/rules.ts";
import type { Faction } from "../components.ts";
import { PLAYER } from "../components.ts";
import { beginFeud, isSetUpon } from "../diplomacy/feuds.ts";
import { priceOf } from "../diplomacy/prices.ts";
import { bargainerOf, dealsOf, hasTruce, heed, isAlly, isLastEnemy } from "../diplomacy/relations.ts";
import { beginTruce, endTruce, makePeace } from "../diplomacy/truces.ts";
import { defy } from "../diplomacy/ultimatums.ts";
import { tidyRelations } from "../diplomacy/upkeep.ts";
import { named, type WorldEvent } from "../events.ts";
import type { Deal } from "../files/diplomacy.ts";
import { addOffer } from "../gifts.ts";
import { find, get } from "../store.ts";
import { marchIfLast } from "../systems/arc.ts";
import { washBlight } from "../systems/blight.ts";
import { liberate } from "../systems/conquest.ts";
import { setIntent } from "../systems/intent.ts";
import { threatsOfFaction, type World } from "../world.ts";
import { type CheckedOrder, type OrderOf, refuse, type WorldRejection } from "./order.ts";
import { paying } from "./paying.ts";

const NEVER: Record<Deal, string> = {
  truce: "sell no truce",
  feud: "fight nobody's wars but their own",
  alliance: "will never be your allies",
};

const willNot = (message: string) => refuse("will_not_treat", message);

/** Why a faction would hear no offer at all. */
export function refuseToTreat(world: World, faction: Faction): WorldRejection | undefined {
  const { treatsFrom } = world.setup.diplomacy;
  const { id, name } = faction;
  if (dealsOf(world, faction).length === 0) return willNot(`The ${name} do not bargain.`);
  if (isLastEnemy(world, id)) return willNot(`The ${name} are your last enemy, and will not treat.`);
  if (get(world.relations, id).disposition < treatsFrom)
    return willNot(`The ${name} will not hear you while their disposition is below ${treatsFrom}.`);
  return undefined;
}

function checkFeud(world: World, faction: Faction, rivalId: number | undefined): CheckedOrder {
  const rival = find(world.factions, rivalId ?? faction.id);
  if (!rival?.alive || rival === faction) return refuse("unknown", `Choose a rival for the ${faction.name}.`);
  if (get(world.relations, faction.id).feud) return willNot(`The ${faction.name} are in a feud already.`);
  if (isAlly(world, rival.id) || hasTruce(world, rival.id))
    return refuse("at_peace", `You are at peace with the ${rival.name}.`);
  if (isSetUpon(world, rival.id)) return willNot(`The ${rival.name} are beset already.`);
  return (emit) => beginFeud(world, faction, rival, emit);
}

function becomeAlly(world: World, faction: Faction): Change<WorldEvent> {
  return (emit) => {
    Object.assign(get(world.relations, faction.id), { allied: true, truce: undefined });
    makePeace(world, faction, emit);
    setIntent(faction, "idle", emit);
    heed(world, faction, { others: "rivalCourted" }, emit);
    const from = get(world.nodes, world.home).position;
    washBlight(world, faction, { threats: threatsOfFaction(world, faction.id), from }, emit);
    for (const place of world.nodes.filter(
      ({ owner, category }) => owner === faction.id && category !== "threat",
    )) {
      liberate(world, place, PLAYER);
      emit?.({ type: "place_joined", node: { ...place } });
    }
    const unit = bargainerOf(world, faction)?.unit;
    if (unit)
      addOffer(world, { from: `the ${faction.name}`, gift: "ally" }, { kind: "unit", id: unit }, emit);
    tidyRelations(world, emit);
    marchIfLast(world, emit);
  };
}

function checkTerms(world: World, faction: Faction, { deal, rival }: OrderOf<"deal">): CheckedOrder {
  const { id, name } = faction;
  if (!dealsOf(world, faction).includes(deal)) return willNot(`The ${name} ${NEVER[deal]}.`);
  if (deal === "feud") return checkFeud(world, faction, rival);
  if (isAlly(world, id)) return refuse("at_peace", `The ${name} are your allies already.`);
  if (deal === "truce")
    return hasTruce(world, id)
      ? refuse("at_peace", `You have a truce with the ${name} already.`)
      : (emit) => beginTruce(world, faction, emit);
  const { victory, diplomacy } = world.setup;
  if (victory.kind === "defeat" && victory.faction === name)
    return willNot(`The ${name} know that you have come to destroy them.`);
  if (get(world.relations, id).disposition < diplomacy.alliesFrom)
    return willNot(`The ${name} become allies only at a disposition of ${diplomacy.alliesFrom}.`);
  return becomeAlly(world, faction);
}

function checkDeal(world: World, faction: Faction, order: OrderOf<"deal">): CheckedOrder {
  const change = refuseToTreat(world, faction) ?? checkTerms(world, faction, order);
  if (typeof change !== "function") return change;
  const { deal } = order;
  const price = priceOf(world, faction, deal);
  const rival = deal === "feud" ? find(world.factions, order.rival ?? 0) : undefined;
  return paying(world, price, (emit) => {
    get(world.relations, faction.id).deals++;
    emit?.({
      type: "deal_made",
      faction: named(faction),
      deal,
      price,
      ...(rival && { rival: named(rival) }),
    });
    change(emit);
  });
}

function checkAnswer(world: World, faction: Faction, pay: boolean): CheckedOrder {
  const relation = get(world.relations, faction.id);
  const { ultimatum } = relation;
  if (!ultimatum) return refuse("not_offered", `The ${faction.name} have given no ultimatum.`);
  if (!pay) return (emit) => defy(world, faction, ultimatum, emit);
  return paying(world, ultimatum.price, (emit) => {
    relation.deals++;
    emit?.({ type: "deal_made", faction: named(faction), deal: "truce", price: ultimatum.price });
    beginTruce(world, faction, emit);
  });
}

export function checkDiplomacy(
  world: World,
  order: OrderOf<"deal" | "answer_ultimatum" | "break_truce">,
): CheckedOrder {
  const faction = find(world.factions, order.faction);
  if (world.relations.length === 0) return willNot("Nobody bargains in this campaign.");
  if (!faction?.alive) return refuse("unknown", "There is no such faction.");
  if (order.type === "deal") return checkDeal(world, faction, order);
  if (order.type === "answer_ultimatum") return checkAnswer(world, faction, order.pay);
  if (!hasTruce(world, faction.id))
    return refuse("not_offered", `You have no truce with the ${faction.name}.`);
  return (emit) => endTruce(world, faction, true, emit);
}
