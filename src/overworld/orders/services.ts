import { counted } from "../../core/words.ts";
import { isCutOff } from "../blight/front.ts";
import type { Commander } from "../components.ts";
import { PLAYER } from "../components.ts";
import { addCommander } from "../entities.ts";
import { named } from "../events.ts";
import { settingOf } from "../figures.ts";
import { spellPrice } from "../prices.ts";
import { placeTypeOf } from "../setup.ts";
import { servicesAt } from "../systems/upkeep.ts";
import { nodeAt, type World } from "../world.ts";
import { type CheckedOrder, refuse, type WorldRejection } from "./order.ts";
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

export function checkLearn(world: World, commander: Commander, spellId: string): CheckedOrder {
  const spell = world.setup.army.spells.find(({ id }) => id === spellId);
  if (!spell) return refuse("unknown", "There is no such spell.");
  if (commander.spells.includes(spell.id)) {
    return refuse("already_known", `${commander.name} already knows ${spell.name}.`);
  }
  const price = spellPrice(world, spell);
  return (
    refuseUnserved(world, commander, "teaches") ??
    paying(world, { gold: price }, (emit) => {
      commander.spells = [...commander.spells, spell.id];
      emit?.({ type: "spell_learned", commander: named(commander), spell: spell.name, price });
    })
  );
}

export function checkRecruit(world: World, recruiter: Commander): CheckedOrder {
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
  return paying(world, { gold: price }, (emit) => {
    const commander = addCommander(world, place.position, world.setup.rules.commanders.recruitSquads);
    emit?.({ type: "commander_recruited", commander: named(commander), node: { ...place }, price });
  });
}
