import { MAX_SQUAD_UNITS, type Squad, squadStats } from "../../army/squad.ts";
import type { Unit } from "../../army/units.ts";
import type { Change } from "../../core/rules.ts";
import type { Commander } from "../components.ts";
import { named, type WorldEvent } from "../events.ts";
import { hirePrice } from "../prices.ts";
import { find, put } from "../store.ts";
import { unitsForHire } from "../wares.ts";
import { setSquads, squadsOf, type World } from "../world.ts";
import { type CheckedOrder, MAX_NAME_LENGTH, type OrderOf, refuse } from "./order.ts";
import { paying } from "./paying.ts";
import { refuseUnserved, refuseUnstocked } from "./services.ts";

export const NO_SUCH_SQUAD = refuse("unknown", "That squad is not with this commander.");
const NO_SUCH_UNIT = refuse("unknown", "There is no such unit.");
const FULL_SQUAD = refuse("limit_reached", `A squad has no room for more than ${MAX_SQUAD_UNITS} units.`);

/** The squad keeps its share of full health, so that no edit heals it. */
function withUnits({ setup: { army } }: World, squad: Squad, units: string[]): Squad {
  if (units.length === 0) return { ...squad, units };
  const fullHealth = squadStats(army, { ...squad, units }).maxHealth;
  const health = Math.floor((squad.health * fullHealth) / squadStats(army, squad).maxHealth);
  return { ...squad, units, health: Math.max(1, health) };
}

/** A squad left without units disbands. */
function replaceSquads(world: World, commander: Commander, edited: readonly Squad[]): void {
  const squads = squadsOf(world, commander.id).map(
    (squad) => edited.find(({ id }) => id === squad.id) ?? squad,
  );
  setSquads(
    world,
    commander.id,
    squads.filter(({ units }) => units.length > 0),
  );
}

function editing(world: World, commander: Commander, ...edited: Squad[]): Change<WorldEvent> {
  return (emit) => {
    replaceSquads(world, commander, edited);
    for (const squad of edited)
      emit?.({ type: "squad_changed", commander: named(commander), squad: named(squad) });
  };
}

/** Wherever the unit comes from. `price` is only told, not paid. */
export function checkGainUnit(
  world: World,
  commander: Commander,
  squad: Squad,
  { unit, slot, price }: { unit: Unit; slot?: number | undefined; price: number },
): CheckedOrder {
  if (slot !== undefined && squad.units[slot] === undefined) return NO_SUCH_UNIT;
  if (slot === undefined && squad.units.length >= MAX_SQUAD_UNITS) return FULL_SQUAD;
  const units = slot === undefined ? [...squad.units, unit.id] : squad.units.with(slot, unit.id);
  return (emit) => {
    replaceSquads(world, commander, [withUnits(world, squad, units)]);
    emit?.({ type: "unit_hired", commander: named(commander), squad: named(squad), unit: unit.name, price });
  };
}

export function checkHire(
  world: World,
  commander: Commander,
  squad: Squad,
  order: OrderOf<"hire">,
): CheckedOrder {
  const unit = world.setup.army.units.find(({ id }) => id === order.unit);
  if (!unit) return NO_SUCH_UNIT;
  const price = hirePrice(world, unit);
  const joining = checkGainUnit(world, commander, squad, { unit, slot: order.slot, price });
  if (typeof joining !== "function") return joining;
  return (
    refuseUnserved(world, commander, "hires") ??
    refuseUnstocked(world, commander, unitsForHire, unit) ??
    paying(world, { gold: price }, joining)
  );
}

export function checkRearrange(
  world: World,
  commander: Commander,
  squad: Squad,
  order: OrderOf<"dismiss" | "promote" | "transfer">,
): CheckedOrder {
  const unit = squad.units[order.slot];
  if (unit === undefined) return NO_SUCH_UNIT;
  const others = squad.units.toSpliced(order.slot, 1);
  if (order.type === "promote") return editing(world, commander, { ...squad, units: [unit, ...others] });
  const smaller = withUnits(world, squad, others);
  if (order.type === "dismiss") return editing(world, commander, smaller);
  const joined = squadsOf(world, commander.id).find(({ id }) => id === order.toSquad && id !== squad.id);
  if (!joined) return NO_SUCH_SQUAD;
  if (joined.units.length >= MAX_SQUAD_UNITS) return FULL_SQUAD;
  // Mustered units cost far less than hired ones, so they must not fill a squad's last place.
  if (joined.units.length === MAX_SQUAD_UNITS - 1 && squad.units.length < MAX_SQUAD_UNITS) {
    return refuse("limit_reached", "A squad's last place is filled by hiring, or from another full squad.");
  }
  const larger = withUnits(world, joined, [...joined.units, unit]);
  // The unit brings only the health that it took away, or wounds could be passed to a fresh squad and vanish.
  const brought = squad.health - (others.length > 0 ? smaller.health : 0);
  const health = Math.min(larger.health, joined.health + brought);
  return (emit) => {
    // It brings its fatigue too, or it could fight again under another commander.
    if (find(world.fatigue, squad.id)) put(world.fatigue, { id: joined.id });
    editing(world, commander, smaller, { ...larger, health })(emit);
  };
}

export function checkRename(world: World, commander: Commander, squad: Squad, typed: string): CheckedOrder {
  const name = typed.trim();
  if (name === "" || [...name].length > MAX_NAME_LENGTH) {
    return refuse("bad_name", `A squad's name has 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  return (emit) => {
    replaceSquads(world, commander, [{ ...squad, name }]);
    emit?.({
      type: "squad_renamed",
      commander: named(commander),
      squad: { id: squad.id, name },
      from: squad.name,
    });
  };
}
