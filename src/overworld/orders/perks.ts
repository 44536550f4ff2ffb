import type { Perk } from "../../army/perks.ts";
import { levelAt, perksOf, type Squad, suits } from "../../army/squad.ts";
import { indexOf } from "../../core/grid.ts";
import { createRandom, deriveSeed, shuffled } from "../../core/random.ts";
import { type Named, named } from "../events.ts";
import { get } from "../store.ts";
import { playerPlaces, setSquads, squadsOf, type World } from "../world.ts";
import { type CheckedOrder, type OrderOf, refuse } from "./order.ts";

const PERKS_OFFERED = 2;

export interface PerkChoice {
  /** The commander, or the place that the squad guards. */
  readonly holder: Named;
  readonly garrisoned: boolean;
  readonly squad: Squad;
  readonly level: number;
  readonly perks: readonly Perk[];
}

/** What a squad may pick for the lowest level that it has reached and has no perk for. */
function perksOffered(world: World, squad: Squad): Perk[] {
  const { army } = world.setup;
  const reached = levelAt(army, squad.experience);
  if (reached === 1 || !army.perks) return [];
  const filled = perksOf(army, squad).map(({ level }) => level);
  const open = army.perks.filter(
    (perk) => perk.level <= reached && !filled.includes(perk.level) && suits(army, perk, squad.units),
  );
  if (open.length === 0) return open;
  const lowest = Math.min(...open.map(({ level }) => level));
  const fitting = open.filter(({ level }) => level === lowest);
  if (fitting.length <= PERKS_OFFERED) return fitting;
  // By the island and the squad, so that nothing the player does deals another pair.
  const island = indexOf(world.map, get(world.nodes, world.home).position);
  const random = createRandom(deriveSeed(deriveSeed(island, squad.id), lowest));
  return shuffled(random, fitting).slice(0, PERKS_OFFERED);
}

/** One for each squad that has a perk to pick, those in the field first. */
export function perkChoices(world: World): PerkChoice[] {
  return [...world.commanders, ...playerPlaces(world)].flatMap((holder) =>
    squadsOf(world, holder.id).flatMap((squad) => {
      const perks = perksOffered(world, squad);
      const level = perks[0]?.level;
      return level ? { holder: named(holder), garrisoned: "owner" in holder, squad, level, perks } : [];
    }),
  );
}

export function checkPickPerk(world: World, order: OrderOf<"pick_perk">): CheckedOrder {
  const choice = perkChoices(world).find(({ squad }) => squad.id === order.squad);
  if (!choice) return refuse("not_offered", "That squad has no perk to pick.");
  const { holder, squad, perks } = choice;
  const perk = perks.find(({ id }) => id === order.perk);
  if (!perk)
    return refuse("not_offered", `The ${squad.name} can pick ${perks.map(({ name }) => name).join(" or ")}.`);
  return (emit) => {
    const wiser = { ...squad, perks: [...(squad.perks ?? []), perk.id] };
    const squads = squadsOf(world, holder.id).map((each) => (each.id === squad.id ? wiser : each));
    setSquads(world, holder.id, squads);
    emit?.({ type: "perk_picked", holder, squad: named(squad), perk: perk.id, name: perk.name });
  };
}
