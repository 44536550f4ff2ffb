import type { Spell } from "../../army/spells.ts";
import { clamp } from "../../core/numbers.ts";
import { required } from "../../core/required.ts";
import { counted } from "../../core/words.ts";
import { isCutOff } from "../blight/front.ts";
import { recruitsOf } from "../boons.ts";
import type { Commander, WorldNode } from "../components.ts";
import { PLAYER } from "../components.ts";
import { addCommander } from "../entities.ts";
import { named } from "../events.ts";
import { settingOf } from "../figures.ts";
import type { CommanderEntry } from "../files/commanders.ts";
import { MOST_SPELLS } from "../files/world-rules.ts";
import { spellPrice } from "../prices.ts";
import { placeTypeOf } from "../setup.ts";
import { servicesAt } from "../systems/upkeep.ts";
import { spellsTaught } from "../wares.ts";
import { nodeAt, type World } from "../world.ts";
import { type CheckedOrder, type OrderOf, refuse, type WorldRejection } from "./order.ts";
import { paying } from "./paying.ts";

const ERRANDS = { hires: "hire units", teaches: "learn spells" };

export function refuseCutOff(world: World, { position }: Commander): WorldRejection {
  return refuse(
    "blighted",
    `Blight has cut ${nodeAt(world, position)?.name} off, and it serves no commander.`,
  );
}

/** Says where to go instead, in the names that the pack gives its places. */
export function refuseUnserved(
  world: World,
  commander: Commander,
  service: keyof typeof ERRANDS,
): WorldRejection | undefined {
  if (servicesAt(world, commander.position)?.[service]) return undefined;
  const place = nodeAt(world, commander.position);
  if (
    place &&
    place.category !== "threat" &&
    placeTypeOf(world.setup, place.type)[service] &&
    isCutOff(world, place)
  )
    return refuseCutOff(world, commander);
  const places = world.setup.placeTypes.filter((type) => type[service]).map(({ name }) => name);
  return refuse(
    "wrong_place",
    places.length > 0
      ? `To ${ERRANDS[service]}, take ${commander.name} to any ${places.join(" or ")}.`
      : `There is nowhere to ${ERRANDS[service]} in this land.`,
  );
}

/** For a commander whom `refuseUnserved` lets through. */
export function refuseUnstocked<Ware extends { name: string }>(
  world: World,
  commander: Commander,
  stockAt: (world: World, place: WorldNode) => readonly Ware[],
  ware: Ware,
): WorldRejection | undefined {
  const place = required(nodeAt(world, commander.position), "place that serves");
  const stock = stockAt(world, place);
  if (stock.includes(ware)) return undefined;
  return refuse("not_stocked", `${place.name} has no ${ware.name} to offer.`);
}

export function spellLimit(world: World, commander: Commander): number {
  return clamp(settingOf(world, commander.id, "maxSpells"), 1, MOST_SPELLS);
}

/** Wherever the spell comes from. `price` is only told, not paid. */
export function checkGainSpell(
  world: World,
  commander: Commander,
  spell: Spell,
  { forget, price }: { forget?: string | undefined; price: number },
): CheckedOrder {
  const { name, spells } = commander;
  if (spells.includes(spell.id)) return refuse("already_known", `${name} already knows ${spell.name}.`);
  const forgotten = world.setup.army.spells.find(({ id }) => id === forget && spells.includes(id));
  if (forget !== undefined && !forgotten) return refuse("unknown", `${name} knows no such spell to forget.`);
  if (!forgotten && spells.length >= spellLimit(world, commander))
    return refuse(
      "limit_reached",
      `${name} knows ${counted(spells.length, "spell")}, and must forget one first.`,
    );
  return (emit) => {
    commander.spells = [...spells.filter((id) => id !== forget), spell.id];
    emit?.({
      type: "spell_learned",
      commander: named(commander),
      spell: spell.name,
      price,
      ...(forgotten && { forgotten: forgotten.name }),
    });
  };
}

export function checkLearn(world: World, commander: Commander, order: OrderOf<"learn">): CheckedOrder {
  const spell = world.setup.army.spells.find(({ id }) => id === order.spell);
  if (!spell) return refuse("unknown", "There is no such spell.");
  const price = spellPrice(world, spell);
  const learning = checkGainSpell(world, commander, spell, { forget: order.forget, price });
  if (typeof learning !== "function") return learning;
  return (
    refuseUnserved(world, commander, "teaches") ??
    refuseUnstocked(world, commander, spellsTaught, spell) ??
    paying(world, { gold: price }, learning)
  );
}

/** The units of each squad that they would bring. */
export function recruitArmy(world: World, entry: CommanderEntry): string[][] {
  return entry.squads.slice(0, world.setup.rules.commanders.recruitSquads.length);
}

export function checkRecruit(world: World, recruiter: Commander, wanted?: string): CheckedOrder {
  const maxCommanders = settingOf(world, PLAYER, "maxCommanders");
  const price = settingOf(world, PLAYER, "recruitPrice");
  const place = nodeAt(world, recruiter.position);
  if (world.commanders.length >= maxCommanders) {
    return refuse("limit_reached", `You cannot have more than ${counted(maxCommanders, "commander")}.`);
  }
  if (place?.owner !== PLAYER) {
    return refuse("wrong_place", `${recruiter.name} must stand on one of your places to recruit.`);
  }
  if (isCutOff(world, place)) return refuseCutOff(world, recruiter);
  const entry = recruitsOf(world).find(({ id }) => id === (wanted ?? id));
  if (wanted !== undefined && !entry) return refuse("unknown", "No such commander is waiting to join.");
  return paying(world, { gold: price }, (emit) => {
    const squads = entry ? recruitArmy(world, entry) : world.setup.rules.commanders.recruitSquads;
    const commander = addCommander(world, place.position, squads, entry);
    emit?.({ type: "commander_recruited", commander: named(commander), node: { ...place }, price });
  });
}
